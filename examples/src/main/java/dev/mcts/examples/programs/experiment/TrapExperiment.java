package dev.mcts.examples.programs.experiment;

import static dev.mcts.examples.programs.experiment.Contender.DPW_DEFAULTS;
import static dev.mcts.examples.programs.experiment.Contender.DPW_FOR_TRAP;
import static dev.mcts.examples.programs.experiment.Contender.STATE_TREE_DEFAULTS;
import static dev.mcts.examples.programs.experiment.Contender.STATE_TREE_THESIS;
import static dev.mcts.examples.programs.experiment.Contender.UCT_TEXTBOOK;
import static dev.mcts.examples.programs.experiment.Contender.WUCT_DEFAULTS;

import java.util.List;
import picocli.CommandLine.Command;

/** An episode of two steps has little knowledge to keep, so only the noise varies. */
@Command(name = "trap", description = "Plots the planners on Trap, against simulations and against time.")
final class TrapExperiment extends CurveExperiment {
    private static final List<Contender> CONTENDERS =
            List.of(STATE_TREE_DEFAULTS, STATE_TREE_THESIS, WUCT_DEFAULTS, DPW_FOR_TRAP, UCT_TEXTBOOK, DPW_DEFAULTS);

    TrapExperiment() {
        super(List.of(1, 10, 30, 100, 300, 1_000, 3_000, 10_000), /* maxEpisodes= */ 10_000);
    }

    @Override
    List<Row> rows() {
        return List.of(
                new Row(Task.STEADY_TRAP, Reuse.DROPPED, CONTENDERS),
                new Row(Task.NOISY_TRAP, Reuse.DROPPED, CONTENDERS));
    }
}
