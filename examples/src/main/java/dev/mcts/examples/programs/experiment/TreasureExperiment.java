package dev.mcts.examples.programs.experiment;

import static dev.mcts.examples.programs.experiment.Contender.DPW_FOR_TREASURE;
import static dev.mcts.examples.programs.experiment.Contender.STATE_TREE_DEFAULTS;
import static dev.mcts.examples.programs.experiment.Contender.STATE_TREE_THESIS;
import static dev.mcts.examples.programs.experiment.Contender.UCT_TEXTBOOK;
import static dev.mcts.examples.programs.experiment.Contender.WUCT_DEFAULTS;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Under noise DPW and UCT find nothing to keep from the last step, so they appear only where knowledge is dropped. */
@Command(name = "treasure", description = "Plots the planners on Treasure Hunt, with knowledge kept and dropped.")
final class TreasureExperiment extends CurveExperiment {
    private static final List<Contender> REMEMBERING = List.of(STATE_TREE_DEFAULTS, STATE_TREE_THESIS, WUCT_DEFAULTS);
    private static final List<Contender> ALL =
            List.of(STATE_TREE_DEFAULTS, STATE_TREE_THESIS, WUCT_DEFAULTS, DPW_FOR_TREASURE, UCT_TEXTBOOK);

    @Option(names = "--any-angle", description = "Allows every heading, not just eight.")
    private boolean anyAngle;

    TreasureExperiment() {
        super(List.of(1, 10, 100, 1_000), /* maxEpisodes= */ 1_000);
    }

    @Override
    List<Row> rows() {
        Task<?, ?> small = anyAngle ? Task.SMALL_HUNT_ANY_ANGLE : Task.SMALL_HUNT;
        Task<?, ?> large = anyAngle ? Task.LARGE_HUNT_ANY_ANGLE : Task.LARGE_HUNT;
        return List.of(
                new Row(small, Reuse.DROPPED, ALL),
                new Row(small, Reuse.KEPT, REMEMBERING),
                new Row(large, Reuse.DROPPED, ALL),
                new Row(large, Reuse.KEPT, REMEMBERING),
                new Row(large, Reuse.ROOT_ONLY, REMEMBERING));
    }
}
