package dev.mcts.cluster.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.WorkerException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MessageTest {
    @Property(tries = 200, seed = "1")
    void whatIsWrittenIsReadBack(@ForAll long bits, @ForAll double number, @ForAll byte[] bytes, @ForAll int value) {
        MessageReader in = read(new MessageWriter()
                .count(bits >>> 1)
                .bits(bits)
                .number(number)
                .bytes(bytes)
                .text("不動碁")
                .value(Codec.integers(), value));

        assertThat(in.count()).isEqualTo(bits >>> 1);
        assertThat(in.bits()).isEqualTo(bits);
        assertThat(in.number()).isEqualTo(number);
        assertThat(in.bytes()).isEqualTo(bytes);
        assertThat(in.text()).isEqualTo("不動碁");
        assertThat(in.value(Codec.integers())).isEqualTo(value);
        in.expectEnd();
    }

    @Test
    void refusesWhatNoWriterMeant() {
        assertRefused(read(new MessageWriter().count(Integer.MAX_VALUE))::bytes, "ends too soon");
        assertRefused(read(new MessageWriter().number(Double.NaN))::number, "NaN");
        assertRefused(read(new MessageWriter().number(Double.NEGATIVE_INFINITY))::number, "Infinity");
        assertRefused(read(new MessageWriter().count(2))::flag, "at most 1");
        assertRefused(read(new MessageWriter().bits(-1).bits(-1))::count, "too many digits");
        assertRefused(read(new MessageWriter().count(0))::expectEnd, "left over");
        assertRefused(() -> read(new MessageWriter().count(4)).tag(Header.RequestType.values()), "unknown tag 4");
    }

    @Test
    void refusesMoreThanSixteenMebibytes() {
        byte[] tooMany = new byte[MessageWriter.LARGEST_MESSAGE + 1];

        assertRefused(() -> new MessageReader(tooMany), "16 MiB");
        assertRefused(() -> new MessageWriter().bytes(tooMany), "16 MiB");
    }

    private static MessageReader read(MessageWriter out) {
        return new MessageReader(out.toByteArray());
    }

    private static void assertRefused(Runnable reading, String words) {
        assertThatThrownBy(reading::run).isInstanceOf(WorkerException.class).hasMessageContaining(words);
    }
}
