package dev.mcts.go.tsumego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.mcts.api.Budget;
import dev.mcts.proofnumber.ProofSearch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EstimateTrainingTest {
    @Test
    void trainingSavesSearchAndTheBundledWeightsSaveMore() throws IOException {
        long untrained = expansions(read(EstimateTraining.train(0, 0)));
        long brieflyTrained = expansions(read(EstimateTraining.train(10, 3_000)));
        assertThat(brieflyTrained).isLessThan(untrained);
        assertThat(expansions(Network.bundled())).isLessThan(brieflyTrained);
    }

    @Test
    void refusesWeightsOfAnotherVersion() throws IOException {
        byte[] weights = EstimateTraining.train(0, 0);
        weights[Integer.BYTES - 1]++;
        assertThatIOException().isThrownBy(() -> read(weights)).withMessageContaining("another version");
    }

    private static Network read(byte[] weights) throws IOException {
        return new Network(new ByteArrayInputStream(weights));
    }

    private static long expansions(Network network) {
        Random random = new Random(14);
        long expansions = 0;
        for (int count = 0; count < 30; count++) {
            Arena arena = RandomProblems.next(random, 9, 11, 22).arena();
            SharedBudget shared = new SharedBudget(Budget.simulations(10_000));
            new Reading(arena, network, ProofSearch.builder()).solve(new LocalRules(arena).start(true, -3), shared);
            expansions += shared.expansions();
        }
        return expansions;
    }
}
