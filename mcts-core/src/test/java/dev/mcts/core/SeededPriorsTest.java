package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.spi.Priors;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeededPriorsTest {
    private static final Priors<Integer, Integer> FAVOURS_THE_LAST = (state, actions, sink) -> {
        for (int action = 0; action < actions.size(); action++) {
            sink.seed(action, 10, action == actions.size() - 1 ? 1 : 0);
        }
    };

    @Test
    void imaginaryVisitsSteerTheSearchButAreNotReported() {
        Decision<Integer> decision = search(FAVOURS_THE_LAST, 3, 5, 6, 7);

        assertThat(decision.actions().get(0)).isEqualTo(ActionStats.of(2, 3, 7));
        assertThat(visits(decision)).isEqualTo(3);
    }

    @Test
    void theyDecideASearchWithNoBudget() {
        assertThat(search(FAVOURS_THE_LAST, 0, 0, 0, 0, 0, 0).action()).isEqualTo(4);
    }

    @Test
    void experienceOverrulesThem() {
        assertThat(search(FAVOURS_THE_LAST, 2_000, 1, 0.5, 0).action()).isEqualTo(0);
    }

    @Test
    void severalSeedsOfOneActionAddUp() {
        List<Double> seen = new ArrayList<>();
        uct(1).selection((edges, exploration) -> {
                    seen.addAll(List.of(edges.visits(0), edges.value(0), edges.totalVisits()));
                    return 0;
                })
                .problem(Mdps.bandit(0))
                .priors(() -> (state, actions, sink) -> {
                    sink.seed(0, 1, 1);
                    sink.seed(0, 3, 0);
                })
                .build()
                .search(0, simulations(1));

        assertThat(seen).containsExactly(4.0, 0.25, 4.0);
    }

    @Test
    void aNumberOutOfRangeNamesTheActionAndTheState() {
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> search((state, actions, sink) -> sink.seed(1, 2, 7), 1, 0, 0))
                .withMessageStartingWith("priors(0) gave the action 1 2.0 visits of value 7.0");
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> search((state, actions, sink) -> sink.weight(1, -1), 1, 0, 0))
                .withMessageStartingWith("priors(0) gave the action 1 the weight -1.0");
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> search((state, actions, sink) -> sink.weight(2, 1), 1, 0, 0))
                .withMessage("priors(0) named index 2 of 2 actions.");
    }

    private static Decision<Integer> search(Priors<Integer, Integer> priors, int budget, double... rewards) {
        return uct(1).problem(Mdps.bandit(rewards)).priors(() -> priors).build().search(0, simulations(budget));
    }
}
