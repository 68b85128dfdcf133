package dev.mcts.examples.programs.curling;

import dev.mcts.api.Planner;
import dev.mcts.curling.Curling;
import dev.mcts.curling.CurlingPlanners;
import dev.mcts.curling.Intent;
import dev.mcts.curling.Position;
import dev.mcts.curling.Shot;
import dev.mcts.examples.programs.curling.Skip.Call;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** The ways of choosing a shot. */
enum Player {
    POLICY,
    FLAT,
    STATE_TREE,
    KR_UCT;

    Skip newSkip(Curling game, long seed) {
        return switch (this) {
            case POLICY -> unthinking(game, RandomSource.SPLIT_MIX_64.create(seed));
            case FLAT -> overIntents(game, CurlingPlanners.flatMonteCarlo(game, seed));
            case STATE_TREE -> overIntents(game, CurlingPlanners.stateTree(game, seed));
            case KR_UCT -> overShots(game, CurlingPlanners.krUct(game, seed));
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Skip unthinking(Curling game, UniformRandomProvider rng) {
        return (position, budget) -> {
            Intent intent = game.policy().choose(position, rng);
            return Stream.of(new Call(intent.toString(), game.solve(position, intent), 0, Double.NaN));
        };
    }

    private static Skip overIntents(Curling game, Planner<Position, Intent> planner) {
        return (position, budget) -> planner.search(position, budget).actions().stream()
                .map(stats -> new Call(
                        stats.action().toString(),
                        game.solve(position, stats.action()),
                        stats.visits(),
                        stats.value()));
    }

    private static Skip overShots(Curling game, Planner<Position, Shot> planner) {
        return (position, budget) -> planner.search(position, budget).actions().stream()
                .map(stats -> new Call(
                        describe(game, position, stats.action()), stats.action(), stats.visits(), stats.value()));
    }

    /** Names a candidate by its intent. A refined shot may lie far from all of them, so it is named by what it does. */
    private static String describe(Curling game, Position position, Shot shot) {
        return game.actions(position).listed().stream()
                .filter(intent -> game.solve(position, intent).equals(shot))
                .map(Intent::toString)
                .findFirst()
                .orElseGet(() -> effect(game, position, shot) + ", " + Notation.format(shot.turn()));
    }

    private static String effect(Curling game, Position position, Shot shot) {
        List<String> struck = game.paths(position, shot).stream()
                .map(path -> path.get(0).slot())
                .filter(slot -> slot != position.shot())
                .map(String::valueOf)
                .toList();
        return struck.isEmpty() ? "refined draw" : "refined hit on " + String.join("+", struck);
    }
}
