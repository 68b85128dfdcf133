package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.Planners.UCT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Planner;
import dev.mcts.api.StochasticGame;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import dev.mcts.core.TreeView;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.UctSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Seeded searches of every planner and the main features, against what they gave before. It shows that a change meant to
 * alter no decision did not. After one that is meant to, run it with {@code -Drecord} and read the difference.
 */
class RecordedDecisionsTest {
    private static final Path FOLDER = Path.of("src/test/resources/decisions");
    private static final Map<String, UnaryOperator<UctBuilder>> SETTINGS = new LinkedHashMap<>();

    static {
        SETTINGS.put("defaults", uct -> uct);
        SETTINGS.put("no solver", uct -> uct.solver(false));
        SETTINGS.put("no reuse", uct -> uct.reuse(false));
        SETTINGS.put("horizon", uct -> uct.horizon(3).reuse(false));
        SETTINGS.put("rave", uct -> uct.rave(50));
        SETTINGS.put("ucb1Tuned", uct -> uct.selection(Selections.ucb1Tuned()));
        SETTINGS.put("noisy puct", uct -> uct.selection(Selections.puct()).rootNoise(0.25, 0.3));
        SETTINGS.put("gumbel", uct -> uct.gumbel(3, 1));
        SETTINGS.put("temperature", uct -> uct.temperature(1));
        SETTINGS.put("lower bound", uct -> uct.finalChoice(FinalChoice.LOWER_BOUND));
        SETTINGS.put("transpositions", uct -> uct.transpositions(true));
        SETTINGS.put("expansionThreshold", uct -> uct.expansionThreshold(3));
        SETTINGS.put("maxNodes", uct -> uct.maxNodes(90));
        SETTINGS.put("stopEarly", uct -> uct.stopEarly(true));
        SETTINGS.put("treeView", uct -> uct.treeView(40));
    }

    private final List<String> lines = new ArrayList<>();

    /** Players take turns adding 1 to 3 to a total, whose last value decides the payoffs. */
    private record Total(int sum, int turn) {
        static final Total START = new Total(0, 0);

        Total plus(int amount) {
            return new Total(sum + amount, turn + 1);
        }

        double payoff(int player) {
            return (2 * player - 1) * (new Random(31L * sum * sum).nextInt(5) - 2);
        }
    }

    private record Adding() implements Game<Total, Integer> {
        @Override
        public int player(Total total) {
            return total.turn % 2;
        }

        @Override
        public List<Integer> actions(Total total) {
            return List.of(1, 2, 3);
        }

        @Override
        public Total next(Total total, Integer amount) {
            return total.plus(amount);
        }

        @Override
        public boolean isTerminal(Total total) {
            return total.sum >= 12;
        }

        @Override
        public double payoff(Total total, int player) {
            return total.plus(total.turn).payoff(player);
        }
    }

    private record AddingWithCoin() implements StochasticGame<Total, Integer> {
        @Override
        public int player(Total total) {
            return total.turn % 2;
        }

        @Override
        public ActionSpace<Integer> actions(Total total) {
            return ActionSpace.range(1, 3);
        }

        @Override
        public Total next(Total total, Integer amount, UniformRandomProvider rng) {
            return total.plus(amount + rng.nextInt(2));
        }

        @Override
        public boolean isTerminal(Total total) {
            return total.turn == 5;
        }

        @Override
        public double payoff(Total total, int player) {
            return total.payoff(player);
        }
    }

    @Test
    void uctOnAGame() throws IOException {
        SETTINGS.forEach((name, setting) ->
                search(name, setting.apply(uct()).build(new Adding()), Total.START, new Total(2, 1)));
        hooks(() -> uct().problem(new Adding()), 2, Total.START, new Total(2, 1));
        compare("uct-game");
    }

    @Test
    void textbookUctWithChance() throws IOException {
        withChance(UctBuilder::textbook);
        compare("uct-textbook");
    }

    @Test
    void graphSearch() throws IOException {
        withChance(uct -> uct);
        compare("uct-graph");
    }

    @ParameterizedTest
    @EnumSource
    void continuousPlanner(Variant variant) throws IOException {
        search("trap", variant.build(new Trap()), Trap.ORIGIN, new Spot(0.9, 1));
        search("walk", variant.build(Line.walk(4, 1)), Line.START, new Spot(0.7, 1));
        search("full", variant.build(Line.walk(4, 1), builder -> builder.maxNodes(200)), Line.START, Line.START);
        compare(variant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    private void withChance(UnaryOperator<UctBuilder> kind) {
        Line<Integer> grid = Line.of(5, List.of(-1, 0, 1), (spot, move, rng) -> {
            double x = spot.x() + (rng.nextInt(4) == 0 ? 0 : move);
            return spot.moveTo(x, x * x);
        });
        Spot moved = new Spot(1.5, 1);
        SETTINGS.forEach((name, setting) -> {
            UctBuilder builder = setting.apply(kind.apply(uct()));
            search("mdp, " + name, builder.build(grid), Line.START, moved);
            search("dice, " + name, builder.build(new AddingWithCoin()), Total.START, new Total(2, 1));
        });
        Line<Double> dial = new Line<>(2, spot -> ActionSpace.interval(0, 1), (spot, turn, rng) -> spot.stay(turn));
        search("widening", kind.apply(uct()).build(dial), Line.START, new Spot(0.5, 1));
        hooks(() -> kind.apply(uct()).problem(grid), 1, Line.START, moved);
    }

    private <S> void hooks(Supplier<UctSetup<S, Integer>> setups, int players, S start, S next) {
        Map<String, Consumer<UctSetup<S, Integer>>> hooks = new LinkedHashMap<>();
        hooks.put("rollout", setup -> setup.rollout((state, rng) -> 1));
        hooks.put("rolloutLimit", setup -> setup.rolloutLimit(1));
        hooks.put("imaginary visits", setup -> setup.priors(() -> (state, actions, sink) -> sink.seed(0, 5, 1)));
        hooks.put(
                "batches",
                setup -> setup.batchEvaluator(
                        4,
                        () -> leaves -> leaves.forEach(leaf -> IntStream.range(0, players)
                                .forEach(player -> leaf.value(
                                        player, (leaf.state().toString().hashCode() + player) % 3)))));
        hooks.forEach((name, hook) -> {
            UctSetup<S, Integer> setup = setups.get();
            hook.accept(setup);
            search(name, setup.build(), start, next);
        });
    }

    /** The second search shows what is reused. */
    private <S, A> void search(String name, Planner<S, A> planner, S start, S next) {
        lines.add(name + ": " + describe(planner.search(start, simulations(300))));
        lines.add("    then " + describe(planner.search(next, simulations(100))));
    }

    private static String describe(Decision<?> decision) {
        List<String> actions = decision.actions().stream()
                .limit(3)
                .map(stats -> String.format(Locale.ROOT, "%s %d %.9f", stats.action(), stats.visits(), stats.value()))
                .toList();
        return actions + " in " + decision.simulations() + ", " + decision.nodes() + " nodes, line "
                + decision.principalVariation()
                + decision.detail(TreeView.class)
                        .map(view -> ", view " + view.toDot().hashCode())
                        .orElse("");
    }

    private void compare(String name) throws IOException {
        Path file = FOLDER.resolve(name + ".txt");
        if (System.getProperty("record") != null) {
            Files.write(file, lines);
        }
        assertThat(lines).containsExactlyElementsOf(Files.readAllLines(file));
    }

    private static UctBuilder uct() {
        return Mcts.builder().planner(UCT).seed(1);
    }
}
