package dev.mcts.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WinRateTest {
    @Test
    void givesWilsonsInterval() {
        assertThat(WinRate.of(60, 100)).hasToString("60.0% (95% interval 50.2% to 69.1%)");
        assertThat(WinRate.of(0, 10)).hasToString("0.0% (95% interval 0.0% to 27.8%)");
        assertThat(WinRate.of(10, 10)).hasToString("100.0% (95% interval 72.2% to 100.0%)");
        assertThat(WinRate.of(0, 0)).hasToString("no games");
    }
}
