package dev.mcts.go;

import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.go.Trainer.Prediction;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class TrainerTest {
    private static final Weights BLANK = Weights.parse("mcts-go-weights 1\n[end]");

    private static Trainer onMogoGames() {
        Trainer trainer = new Trainer().positions(3_000);
        for (long seed = 0; seed < 80; seed++) {
            Position game = new GoGame().playout(Position.empty(7), RandomSource.SPLIT_MIX_64.create(seed));
            if (seed < 60) {
                trainer.add(game);
            } else {
                trainer.holdOut(game);
            }
        }
        return trainer;
    }

    @Test
    void learnsThePolicyBehindTheGamesAndRepeatsItself() {
        Trainer trainer = onMogoGames();
        List<Double> shares = new ArrayList<>();
        Weights weights = trainer.train(shares::add);
        assertThat(shares).isSorted().hasSizeGreaterThan(4).endsWith(1.0);
        assertThat(trainer.testPriors(weights).hitRate())
                .isGreaterThan(1.5 * trainer.testPriors(BLANK).hitRate());
        assertThat(trainer.testPlayouts(weights).meanLogLikelihood())
                .isGreaterThan(trainer.testPlayouts(BLANK).meanLogLikelihood() + 0.3);
        trainer.holdOut(play(Position.empty(7), "A1 B1"));
        assertThat(trainer.train(share -> {}).toText("")).isEqualTo(weights.toText(""));
    }

    @Test
    void blankWeightsGuessUniformlyAfterSetupAndPasses() {
        Position game = play(Position.empty(5).withHandicap(vertices("B2 D4")), "C3 pass B4");
        Prediction prediction = new Trainer().holdOut(game).testPriors(BLANK);
        assertThat(prediction.moves()).isEqualTo(2);
        assertThat(prediction.hitRate()).isCloseTo((1.0 / 23 + 1.0 / 22) / 2, within(1e-12));
        assertThat(prediction.meanLogLikelihood()).isCloseTo(-Math.log(23 * 22) / 2, within(1e-12));
    }

    @Test
    void refusesToLearnFromNothing() {
        Trainer trainer = new Trainer().add(play(Position.empty(9), "pass"));
        assertThatIllegalStateException().isThrownBy(() -> trainer.train(share -> {}));
        assertThatIllegalArgumentException().isThrownBy(() -> trainer.positions(0));
    }
}
