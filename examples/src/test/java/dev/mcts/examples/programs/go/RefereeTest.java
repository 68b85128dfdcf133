package dev.mcts.examples.programs.go;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.programs.go.Fault.Kind;
import dev.mcts.examples.programs.go.Referee.Outcome;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    private final AtomicLong now = new AtomicLong();
    private final List<String> sent = new ArrayList<>();

    /** A program that takes two seconds for each of its moves, and then crashes. */
    private GtpProgram playing(String moves) {
        Iterator<String> replies = List.of(moves.split(" ")).iterator();
        return (command, patience) -> {
            sent.add(command);
            if (!command.startsWith("genmove")) {
                return "";
            } else if (!replies.hasNext()) {
                throw new Fault(Kind.CRASH, "ended");
            }
            now.addAndGet(Duration.ofSeconds(2).toNanos());
            return replies.next();
        };
    }

    private Outcome play(String black, String white, Duration mainTime) throws InterruptedException {
        return new Referee(Position.empty(3).withKomi(0), mainTime, Duration.ofSeconds(1), now::get)
                .play(playing(black), playing(white));
    }

    @ParameterizedTest
    @CsvSource({
        "b2 PASS, pass pass, B+9.0, 1,",
        "A1 pass, C3 pass, 0, 0.5,",
        "B2 Resign, A1, W+R, 0,",
        "B2, B2, B+F, 1, ILLEGAL_MOVE",
        "B2, nonsense, B+F, 1, ILLEGAL_MOVE",
        "B2, A1, W+F, 0, CRASH"
    })
    void judgesAGame(String black, String white, String result, double blackPoints, Kind fault) throws Exception {
        Outcome outcome = play(black, white, null);
        assertThat(outcome.result()).isEqualTo(result);
        assertThat(outcome.pointsOf(Color.BLACK)).isEqualTo(blackPoints);
        assertThat(outcome.fault() == null ? null : outcome.fault().kind()).isEqualTo(fault);
    }

    @Test
    void keepsEachPlayersClock() throws Exception {
        assertThat(play("A1 A2 A3", "C1 C2 C3", Duration.ofSeconds(5)).result()).isEqualTo("W+T");
        assertThat(sent)
                .containsSubsequence("time_left B 5 0", "time_left W 5 0", "time_left B 3 0", "time_left B 1 0");
    }
}
