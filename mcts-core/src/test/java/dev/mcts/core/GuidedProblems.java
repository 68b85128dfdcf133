package dev.mcts.core;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.core.spi.Priors;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Small problems, and a model of one, for the tests of guided search and of the tree view. */
final class GuidedProblems {
    private GuidedProblems() {}

    static UctBuilder uct(long seed) {
        return Mcts.builder().planner(Planners.UCT).seed(seed);
    }

    /** Returns the visits of the actions 0, 1, 2 and so on. */
    static long[] visits(Decision<Integer> decision) {
        long[] visits = new long[decision.actions().size()];
        decision.actions().forEach(stats -> visits[stats.action()] = stats.visits());
        return visits;
    }

    static long totalVisits(Decision<?> decision) {
        return decision.actions().stream().mapToLong(ActionStats::visits).sum();
    }

    static <S> Priors<S, Integer> weights(double... weights) {
        return (state, actions, sink) -> actions.forEach(action -> sink.weight(action, weights[action]));
    }

    /** One step from state 0, in which action {@code i} pays {@code rewards[i]}. */
    static Mdp<Integer, Integer> arms(double... rewards) {
        return new Mdp<>() {
            @Override
            public ActionSpace<Integer> actions(Integer state) {
                return ActionSpace.range(0, rewards.length - 1);
            }

            @Override
            public Step<Integer> step(Integer state, Integer action, UniformRandomProvider rng) {
                return new Step<>(1, rewards[action]);
            }

            @Override
            public boolean isTerminal(Integer state) {
                return state == 1;
            }
        };
    }

    /** Two players take turns to add a digit to a word. Values and priors are arbitrary functions of the word. */
    record Digits(int width, int length) implements Game<String, Integer> {
        @Override
        public int player(String word) {
            return word.length() % 2;
        }

        @Override
        public List<Integer> actions(String word) {
            return IntStream.range(0, width).boxed().toList();
        }

        @Override
        public String next(String word, Integer digit) {
            return word + digit;
        }

        @Override
        public boolean isTerminal(String word) {
            return word.length() == length;
        }

        @Override
        public double payoff(String word, int player) {
            return value(word, player);
        }

        static double value(String word, int player) {
            double first = scramble(word) - 0.5;
            return player == 0 ? first : -first;
        }

        static Priors<String, Integer> priors() {
            return (word, digits, sink) -> digits.forEach(digit -> sink.weight(digit, scramble(digit + "?" + word)));
        }

        /** Gives the same numbers as {@link #value} and {@link #priors}. */
        static void evaluate(List<BatchEvaluator.Leaf<String, Integer>> leaves) {
            for (BatchEvaluator.Leaf<String, Integer> leaf : leaves) {
                leaf.value(0, value(leaf.state(), 0));
                leaf.value(1, value(leaf.state(), 1));
                leaf.actions().forEach(digit -> leaf.weight(digit, scramble(digit + "?" + leaf.state())));
            }
        }

        private static double scramble(String text) {
            long mixed = (text.hashCode() + 1L) * 0x9e3779b97f4a7c15L;
            return (((mixed ^ (mixed >>> 29)) * 0xbf58476d1ce4e5b9L) >>> 11) * 0x1p-53;
        }
    }

    /** Action {@code a} advances a counter by 1, or with chance 1/4 by {@code 2 + a}, and pays the distance. */
    record Race(int goal) implements Mdp<Integer, Integer> {
        @Override
        public ActionSpace<Integer> actions(Integer place) {
            return ActionSpace.range(0, 1);
        }

        @Override
        public Step<Integer> step(Integer place, Integer action, UniformRandomProvider rng) {
            int distance = rng.nextInt(4) == 0 ? 2 + action : 1;
            return new Step<>(place + distance, distance);
        }

        @Override
        public boolean isTerminal(Integer place) {
            return place >= goal;
        }

        @Override
        public double discount() {
            return 0.8;
        }
    }

    /** One move ends the game. Both states and the move print as the given text. */
    record Spoken(String text) implements Game<Spoken.Said, String> {
        record Said(String text, boolean isOver) {
            @Override
            public String toString() {
                return text;
            }
        }

        TreeView search() {
            return uct(0).treeView(10)
                    .build(this)
                    .search(new Said(text, false), Budget.simulations(1))
                    .detail(TreeView.class)
                    .orElseThrow();
        }

        @Override
        public int player(Said state) {
            return 0;
        }

        @Override
        public List<String> actions(Said state) {
            return List.of(text);
        }

        @Override
        public Said next(Said state, String action) {
            return new Said(text, true);
        }

        @Override
        public boolean isTerminal(Said state) {
            return state.isOver;
        }

        @Override
        public double payoff(Said state, int player) {
            return 0.25;
        }
    }
}
