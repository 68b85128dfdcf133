package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.testkit.internal.Law;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** Faults in the classes of states and actions. */
@SuppressWarnings({"ArrayRecordComponent", "EqualsHashCode", "overrides", "InconsistentHashCode"
}) // The faults under test.
class ValueLawsTest {
    /** Adds 1 or 2 to a count, until that reaches 5. */
    private record Counting<S>(Function<S, Integer> count, BiFunction<S, Integer, S> add) implements Mdp<S, Integer> {
        @Override
        public ActionSpace<Integer> actions(S state) {
            return ActionSpace.range(1, 2);
        }

        @Override
        public Step<S> step(S state, Integer action, UniformRandomProvider rng) {
            return new Step<>(add.apply(state, action), 0);
        }

        @Override
        public boolean isTerminal(S state) {
            return count.apply(state) >= 5;
        }
    }

    private record Cells(int[] cells) {}

    private static class Count {
        final int count;
        final int last;

        Count(int count, int last) {
            this.count = count;
            this.last = last;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Count that && count == that.count;
        }

        @Override
        public String toString() {
            return count + " after " + last;
        }
    }

    private static class HashedCount extends Count {
        private int cachedHash;
        private String cachedName;

        HashedCount(int count, int last) {
            super(count, last);
        }

        String name() {
            if (cachedName == null) {
                cachedName = "count " + count;
            }
            return cachedName;
        }

        @Override
        public int hashCode() {
            if (cachedHash == 0) {
                cachedHash = count + 1;
            }
            return cachedHash;
        }
    }

    @Test
    void lazyCachesInAStatePass() {
        Counting<HashedCount> mdp = new Counting<>(
                state -> state.count,
                (state, n) -> new HashedCount(state.count + n, state.name().length()));
        assertThatMdp(mdp).obeysContractFrom(new HashedCount(0, 0));
    }

    @Test
    void anArrayInARecord() {
        Counting<Cells> mdp =
                new Counting<>(state -> state.cells()[0], (state, n) -> new Cells(new int[] {state.cells()[0] + n}));
        assertBreaks(
                Law.VALUE_EQUALITY,
                () -> assertThatMdp(mdp).obeysContractFrom(new Cells(new int[1])),
                "twice, but the two are not equal");
    }

    @Test
    void actionsWithoutHashCode() {
        Mdp<Integer, Count> mdp = new Mdp<>() {
            @Override
            public ActionSpace<Count> actions(Integer state) {
                return ActionSpace.of(List.of(new Count(1, 0), new Count(2, 0)));
            }

            @Override
            public Step<Integer> step(Integer state, Count action, UniformRandomProvider rng) {
                return new Step<>(state + action.count, 0);
            }

            @Override
            public boolean isTerminal(Integer state) {
                return state >= 5;
            }
        };
        assertBreaks(Law.HASH_CODE, () -> assertThatMdp(mdp).obeysContractFrom(0), "actions(0) gave 1 after 0 twice");
    }

    @Test
    void actionsWithoutEquals() {
        Mdp<Integer, int[]> mdp = new Mdp<>() {
            @Override
            public ActionSpace<int[]> actions(Integer state) {
                return ActionSpace.of(List.of(new int[] {1}, new int[] {2}));
            }

            @Override
            public Step<Integer> step(Integer state, int[] action, UniformRandomProvider rng) {
                return new Step<>(action[0], 0);
            }

            @Override
            public boolean isTerminal(Integer state) {
                return state > 0;
            }
        };
        assertBreaks(Law.VALUE_EQUALITY, () -> assertThatMdp(mdp).obeysContractFrom(0), "actions gave [");
    }

    @Test
    void anActionThatIsUsedUp() {
        Mdp<Integer, List<Integer>> mdp = new Mdp<>() {
            @Override
            public ActionSpace<List<Integer>> actions(Integer state) {
                return ActionSpace.sampled(rng -> new ArrayList<>(List.of(1, 2)));
            }

            @Override
            public Step<Integer> step(Integer state, List<Integer> action, UniformRandomProvider rng) {
                return new Step<>(action.remove(0), 0);
            }

            @Override
            public boolean isTerminal(Integer state) {
                return state > 0;
            }
        };
        assertBreaks(
                Law.STATE_UNCHANGED, () -> assertThatMdp(mdp).obeysContractFrom(0), "of its action, which is now [2]");
    }

    @Test
    void aWriteThatNeitherEqualsNorAnyAnswerShows() {
        Counting<Cells> mdp = new Counting<>(state -> 0, (state, n) -> {
            state.cells()[0] += n;
            return new Cells(state.cells());
        });
        assertBreaks(
                Law.STATE_UNCHANGED,
                () -> assertThatMdp(mdp).obeysContractFrom(new Cells(new int[1])),
                "step changed the field cells of a state");
    }

    @Test
    void theReportShowsTheStartAsItWas() {
        Counting<List<Integer>> mdp = new Counting<>(List::size, (state, n) -> {
            state.add(7);
            return state;
        });
        assertBreaks(
                Law.STATE_UNCHANGED,
                () -> assertThatMdp(mdp).obeysContractFrom(new ArrayList<>()),
                "which is now [7]",
                "Start: []");
    }

    @Test
    void aQueryThatChangesTheState() {
        Counting<List<Integer>> mdp = new Counting<>(state -> state.add(7) ? 0 : 1, (state, n) -> state);
        assertBreaks(
                Law.STATE_UNCHANGED,
                () -> assertThatMdp(mdp).obeysContractFrom(new ArrayList<>()),
                "A method that should only read changed");
    }

    @Test
    void equalsWithoutHashCode() {
        Counting<Count> mdp = new Counting<>(state -> state.count, (state, n) -> new Count(state.count + n, n));
        assertBreaks(
                Law.HASH_CODE,
                () -> assertThatMdp(mdp).obeysContractFrom(new Count(0, 0)),
                "twice, with different hash codes");
    }

    @Test
    void aHashCodeThatReadsMoreThanEquals() {
        Counting<Count> mdp = new Counting<>(state -> state.count, (state, n) -> new Count(state.count + n, n) {
            @Override
            public int hashCode() {
                return 31 * count + last;
            }
        });
        assertBreaks(
                Law.HASH_CODE,
                () -> assertThatMdp(mdp).obeysContractFrom(new Count(0, 0)),
                "after 1",
                "after 2",
                "their hash codes differ");
    }

    @Test
    void anEqualsThatIgnoresWhatAnAnswerReads() {
        Counting<HashedCount> mdp =
                new Counting<>(state -> state.count + state.last, (state, n) -> new HashedCount(state.count + n, n));
        assertBreaks(
                Law.EQUAL_STATES,
                () -> assertThatMdp(mdp).obeysContractFrom(new HashedCount(0, 0)),
                "reached by [",
                "but isTerminal gave");
    }

    @Test
    void anEqualsThatIgnoresWhatTheTransitionReads() {
        Counting<HashedCount> mdp = new Counting<>(
                state -> state.count, (state, n) -> new HashedCount(state.count + n + state.last / 2, n));
        assertBreaks(
                Law.EQUAL_STATES, () -> assertThatMdp(mdp).obeysContractFrom(new HashedCount(0, 0)), "from one and");
    }
}
