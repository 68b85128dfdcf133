package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.stats;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Decision;
import dev.mcts.core.fixtures.RandomMdp;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

/** Checks the default search of an MDP against value iteration. */
class GraphSearchPropertyTest {
    @Property(seed = "1", tries = 60)
    void actionAndValueApproachValueIteration(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 8) int states,
            @ForAll @DoubleRange(min = 0, max = 1) double discount) {
        RandomMdp mdp = new RandomMdp(seed, states, discount, 1);

        Decision<Integer> decision = uct(seed).build(mdp).search(0, simulations(8_000));

        assertThat(mdp.value(0, decision.action())).isCloseTo(mdp.value(0), within(0.1));
        assertThat(decision.value()).isCloseTo(mdp.value(0), within(0.15));
    }

    @Property(seed = "2", tries = 200)
    void theUnitOfRewardsChangesNoDecision(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 8) int states,
            @ForAll @DoubleRange(min = 0, max = 1) double discount,
            @ForAll @DoubleRange(min = -100, max = 100) double power) {
        double unit = StrictMath.pow(10, power);

        Decision<Integer> plain =
                uct(seed).build(new RandomMdp(seed, states, discount, 1)).search(0, simulations(200));
        Decision<Integer> scaled =
                uct(seed).build(new RandomMdp(seed, states, discount, unit)).search(0, simulations(200));

        assertThat(scaled.principalVariation()).isEqualTo(plain.principalVariation());
        assertThat(stats(scaled, scaled.action()).visits())
                .isEqualTo(stats(plain, plain.action()).visits());
        assertThat(scaled.value() / unit).isCloseTo(plain.value(), within(1e-6));
    }
}
