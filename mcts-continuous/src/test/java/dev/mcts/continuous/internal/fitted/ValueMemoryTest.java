package dev.mcts.continuous.internal.fitted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.continuous.internal.memory.MemorySettings.Receding;
import dev.mcts.continuous.internal.memory.Points;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueMemoryTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aFitFollowsASlopeFarBetterThanTheNearestStateDoes(int axes) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);
        ValueMemory<double[]> memory = new ValueMemory<>(settings(axes), false);
        for (int index = 0; index < 200; index++) {
            double[] point = rng.doubles(axes).toArray();
            store(memory, point, slope(point));
        }
        Layer<double[]> layer = memory.layers.findOrAdd(0);
        LocalFit fit = memory.fit;

        double ofFit = 0;
        double ofNearest = 0;
        for (int index = 0; index < 200; index++) {
            double[] point = rng.doubles(axes).toArray();
            fit.at(layer, point, fit.terms, 0);
            ofFit += Math.abs(Terms.interpolate(layer.values, fit.terms, 0, fit.capacity) - slope(point));
            ofNearest += Math.abs(layer.values[Terms.id(fit.terms[0])] - slope(point));
        }

        assertThat(ofFit).isLessThan(ofNearest / 10);
    }

    @Test
    void sweepsThatWerePutOffResumeOnAHigherReward() {
        ValueMemory<double[]> memory = new ValueMemory<>(settings(1), false);
        StoredState<double[]> state = store(memory, new double[] {0.5}, 1);
        Sweeper<double[]> sweeper = new Sweeper<>(memory);
        for (int call = 0; call < 100; call++) {
            memory.credit++;
            sweeper.sweep(state.layer);
        }
        assertThat(memory.credit).isLessThan(-10);

        state.bestAction().add(3, null, state.point);
        memory.rewards.add(3);
        for (int call = 0; call < 3; call++) {
            memory.credit++;
            sweeper.sweep(state.layer);
        }

        assertThat(state.value()).isCloseTo(2, within(1e-12));
    }

    /** Where states recur, most sweeps leave the choice as it is. */
    @Test
    void loadingKeepsABestActionThatHasFallenBehind() throws IOException {
        ValueMemory<double[]> memory = new ValueMemory<>(settings(1), false);
        store(memory, new double[] {0.5}, 2, 1).bestAction().value = 0;

        StoredState<double[]> loaded = savedAndLoaded(memory).states.get(0);

        assertThat(loaded.layer.values[0]).isZero();
        assertThat(loaded.bestCode.place).isZero();
    }

    @Test
    void loadingRefusesAPointOutsideTheBounds() {
        ValueMemory<double[]> memory = new ValueMemory<>(settings(1), false);
        store(memory, new double[] {1e200}, 1);

        assertThatIOException().isThrownBy(() -> savedAndLoaded(memory)).withMessageContaining("out of range");
    }

    private static double slope(double[] point) {
        return 1e6 + 3 * point[0] - 2 * point[point.length - 1];
    }

    /** Stores a state whose actions end the episode with these rewards. */
    private static StoredState<double[]> store(ValueMemory<double[]> memory, double[] point, double... rewards) {
        StoredState<double[]> state = new StoredState<>(memory.layers.findOrAdd(0), point, null);
        for (double reward : rewards) {
            Outcomes<double[]> action = new Outcomes<>(ActionCode.listed(state.listed++), memory.axes);
            action.add(reward, null, point);
            memory.rewards.add(reward);
            state.actions.add(action);
        }
        memory.backUp(state);
        memory.add(state);
        return state;
    }

    private static ValueMemory<double[]> savedAndLoaded(ValueMemory<double[]> memory) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        MemoryEncoding.write(memory, new DataOutputStream(bytes));
        return MemoryEncoding.read(
                new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())), settings(memory.axes));
    }

    private static FittedSettings<double[]> settings(int axes) {
        return new FittedSettings<>(
                new UnitBox<>(new Points(axes)),
                1,
                100,
                true,
                Receding.NEVER,
                1,
                null,
                new Widening(1, 0.5),
                bytes -> 1_000);
    }
}
