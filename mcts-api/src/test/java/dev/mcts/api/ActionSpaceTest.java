package dev.mcts.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class ActionSpaceTest {
    private final UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);

    @Test
    void aListIsCopied() {
        List<String> actions = new ArrayList<>(List.of("left", "right"));
        ActionSpace<String> space = ActionSpace.of(actions);
        actions.clear();

        assertThat(space.isFinite()).isTrue();
        assertThat(space.listed()).containsExactly("left", "right");
        assertThat(draws(space)).containsOnly("left", "right");
    }

    @Test
    void aRangeHoldsBothEnds() {
        ActionSpace<Integer> space = ActionSpace.range(-1, 1);

        assertThat(space.listed()).containsExactly(-1, 0, 1);
        assertThat(Stream.of(-2, -1, 1, 2).filter(space::contains)).containsExactly(-1, 1);
    }

    @Test
    void aRangeReachesTheLimitsOfInt() {
        ActionSpace<Integer> space = ActionSpace.range(Integer.MAX_VALUE - 1, Integer.MAX_VALUE);

        assertThat(space.listed()).containsExactly(Integer.MAX_VALUE - 1, Integer.MAX_VALUE);
        assertThat(space.contains(Integer.MIN_VALUE)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> ActionSpace.range(0, Integer.MAX_VALUE));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ActionSpace.range(3, 2))
                .withMessageContaining("3 to 2");
    }

    @Test
    void anIntervalListsItsEndsThenWhatIsIncluded() {
        ActionSpace<Double> space = ActionSpace.interval(-1, 1).including(0.0, 1.0, 5.0);

        assertThat(space.isFinite()).isFalse();
        assertThat(space.listed()).containsExactly(-1.0, 1.0, 0.0, 5.0);
        assertThat(Stream.of(-1.1, 0.3, 2.0, 5.0).filter(space::contains)).containsExactly(0.3, 5.0);
        assertThat(draws(space)).allMatch(space::contains).doesNotHaveDuplicates();
    }

    @Test
    void anIntervalOfOnePointIsFinite() {
        assertThat(ActionSpace.interval(-0.0, 0).isFinite()).isTrue();
        assertThat(ActionSpace.interval(-0.0, 0).listed()).containsExactly(0.0);
    }

    @Test
    void anIntervalMustBeFiniteAndInOrder() {
        assertThatIllegalArgumentException().isThrownBy(() -> ActionSpace.interval(1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> ActionSpace.interval(0, Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> ActionSpace.interval(0, Double.POSITIVE_INFINITY));
    }

    @Test
    void aBoxGivesPointsInsideIt() {
        var space = ActionSpace.box(Box.of(new double[] {0, 10}, new double[] {1, 20}));

        assertThat(draws(space)).allMatch(space::contains).allMatch(point -> point.get(0) <= 1 && point.get(1) >= 10);
        assertThat(space.contains(List.of(0.5, 21.0))).isFalse();
        assertThat(space.contains(List.of(0.5))).isFalse();
    }

    @Test
    void aSampledSpaceTestsLegalityOnlyIfItWasToldHow() {
        ActionSpace<Integer> blind = ActionSpace.sampled(random -> 2 * random.nextInt(9));
        ActionSpace<Integer> even = ActionSpace.sampled(random -> 2 * random.nextInt(9), n -> n % 2 == 0);

        assertThat(blind.canTestLegality()).isFalse();
        assertThatThrownBy(() -> blind.contains(2)).isInstanceOf(UnsupportedOperationException.class);
        assertThat(Stream.of(2, 3).filter(even::contains)).containsExactly(2);
    }

    private <A> List<A> draws(ActionSpace<A> space) {
        return Stream.generate(() -> space.sample(rng)).limit(100).toList();
    }
}
