package dev.mcts.examples.programs.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import org.junit.jupiter.api.Test;

class FramesCommandTest {
    @Test
    void playsMovesAndReportsThePercentile() {
        assertThat(Run.output("frames", "--frames", "30", "--think", "1", "--wait", "1"))
                .containsPattern("30 frames of 16 ms, in which the planner made [1-9]")
                .containsPattern("99th percentile \\d+\\.\\d\\d ms");
    }

    @Test
    void refusesToRunNoFrames() {
        assertThat(Run.refusal("frames", "--frames", "0")).contains("--frames must be at least 1");
    }
}
