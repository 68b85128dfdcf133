package dev.mcts.examples.programs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class CsvTableTest {
    @Test
    void writesNumbersPlainly() {
        assertThat(new CsvTable("a", "b", "c", "d", "e").row(-0.5, 0.1 + 0.2, 1e7, 12_345_678_901L, Double.NaN))
                .hasToString("a,b,c,d,e\n-0.5,0.3,10000000,12345678901,\n");
    }

    @Test
    void textStaysText() {
        assertThat(new CsvTable("=1+1", " @a", "-b", "say \"x\", y", "two\nlines", "a;=b"))
                .hasToString("'=1+1,' @a,'-b,\"say \"\"x\"\", y\",\"two\nlines\",\"a;=b\"\n");
    }

    @Test
    void refusesARowOfTheWrongLength() {
        assertThatIllegalArgumentException().isThrownBy(() -> new CsvTable("a").row(1, 2));
    }
}
