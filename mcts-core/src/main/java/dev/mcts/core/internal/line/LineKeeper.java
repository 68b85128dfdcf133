package dev.mcts.core.internal.line;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Policy;
import dev.mcts.core.internal.line.Line.Move;
import dev.mcts.core.internal.line.Positions.Link;
import dev.mcts.core.internal.line.Positions.Position;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Without chance or opponents, a line that was simulated once can be played. So the best one is kept, each simulation pays
 * for some steps of {@link Annealing} around it, and it gives the answer unless the tree expects more.
 *
 * <p>An {@code Mdp} does not say whether it has chance. A line is therefore played again before it is kept, and the first
 * random number drawn turns all this off.
 */
public final class LineKeeper<S, A> implements Part<S, A> {
    /** The steps of variations that one step of the tree pays for, while they bear fruit. */
    private static final double MOST_RATE = 4;

    private static final double LEAST_RATE = 0.125;
    /** The rate falls once every single change to the line could have been tried so many times in vain. */
    private static final double SWEEPS = 50;
    /** What a step counts for if the problem need not be asked. */
    private static final double REMEMBERED_STEP = 0.25;
    /** The first simulation is played again for so many steps, to find chance early. */
    private static final int PROBED_STEPS = 32;

    private static final double ROUNDING = 1e-12;
    /** What a graph with cycles may take off a value for each step. A line that goes round must not win by that. */
    private static final double DETOUR = 1e-4;

    private final RootedTree<S, A> rooted;
    private final BestLine<S, A> best;
    private final Simulator<S, A> problem;
    private final Positions<S, A> positions;
    private final Variations<S, A> variations;
    private final Annealing<S, A> annealing;
    private final boolean improves;
    private final List<A> rolledOut = new ArrayList<>();
    private boolean hasProbed;
    private double credit;
    private double fruitlessWork;
    private double lastValue;
    private @Nullable Allowance allowance;
    private int roots;
    /** The line that the answer being read has put first. */
    private @Nullable Line<S, A> answer;

    /** Takes how rollouts choose, or null if they do not run to the end, and then lines are only kept. */
    public LineKeeper(
            RootedTree<S, A> rooted,
            BestLine<S, A> best,
            Simulator<S, A> problem,
            @Nullable Policy<S, A> rollout,
            UniformRandomProvider rng,
            int horizon) {
        this.rooted = rooted;
        this.best = best;
        this.problem = problem;
        improves = rollout != null;
        positions = new Positions<>(problem, best);
        variations = new Variations<>(positions, rollout != null ? rollout : problem::randomAction, rng, horizon);
        annealing = new Annealing<>(best, variations, rng);
    }

    /** Returns the rollout for this thread, given a plain one and the maker of one that tells its actions. */
    public Rollout<S> watch(Rollout<S> plain, Function<Consumer<A>, Rollout<S>> telling) {
        Rollout<S> watched = telling.apply(rolledOut::add);
        return (leaf, stepsLeft, rng, returns) -> {
            rolledOut.clear();
            (best.isAbandoned() ? plain : watched).run(leaf, stepsLeft, rng, returns);
        };
    }

    @Override
    public void open(UniformRandomProvider rng) {
        best.moveTo(rooted.root(), problem);
    }

    @Override
    public void begin(Allowance allowance) {
        this.allowance = allowance;
        if (best.get() == null) {
            // The caller may have changed a state in place that is remembered here.
            positions.clear();
        }
        if (best.roots() != roots) {
            roots = best.roots();
            annealing.moveTo(rooted.root(), problem);
            fruitlessWork = 0;
        }
    }

    @Override
    public void forget() {
        best.forget();
        annealing.forget();
        positions.clear();
        hasProbed = false;
        credit = 0;
        fruitlessWork = 0;
    }

    @Override
    public void backUp(Path<S> path) {
        if (best.isAbandoned() || path.length() == 0) {
            return;
        }
        if (path.end() == Path.End.KNOWN) {
            rolledOut.clear();
        }
        int steps = path.length() + rolledOut.size();
        if (path.end() != Path.End.KNOWN && !path.returns().isCutOff() && steps <= positions.mostSteps()) {
            consider(path, steps);
        }
        if (!hasProbed && problem.isMdp()) {
            replay(path, Math.min(steps, PROBED_STEPS));
        }
        hasProbed = true;
        // Where states come back, the graph finds the way sooner.
        if (improves && !rooted.hasCycles()) {
            improve(steps);
        }
    }

    @Override
    public EdgeReport<A> report(int node, EdgeReport<A> edge) {
        Line<S, A> line = node == rooted.tree().root() ? best.get() : null;
        return line != null && edge.verdict() == null && starts(line, edge) && beats(line, edge.value())
                ? edge.counted(Math.max(1, edge.visits()), line.value())
                : edge;
    }

    @Override
    public Comparator<EdgeReport<?>> order(Comparator<EdgeReport<?>> order, List<EdgeReport<A>> edges, Scores scores) {
        Line<S, A> line = best.get();
        EdgeReport<A> favourite = Collections.min(edges, order);
        answer = null;
        if (line == null || !beats(line, favourite.value())) {
            return order;
        }
        answer = line;
        return Comparator.<EdgeReport<?>, Boolean>comparing(edge -> !starts(line, edge))
                .thenComparing(order);
    }

    @Override
    public void decide(Decision.Builder<A> decision, List<EdgeReport<A>> ranked, Scores scores) {
        if (answer != null && starts(answer, ranked.get(0)) && ranked.get(0).verdict() == null) {
            decision.principalVariation(
                    answer.moves().stream().map(Move::action).collect(toUnmodifiableList()));
        }
    }

    private boolean beats(Line<S, A> line, double expected) {
        double margin = rooted.hasCycles() ? DETOUR * line.length() : -ROUNDING;
        return !(expected > line.value() - margin * Math.abs(line.value()));
    }

    private static boolean starts(Line<?, ?> line, EdgeReport<?> edge) {
        return line.action(0).equals(edge.action());
    }

    private void consider(Path<S> path, int steps) {
        double total = total(path);
        boolean isWanted = improves && !rooted.hasCycles() && annealing.wants(total);
        boolean isRecord = isRecord(total, steps);
        Line<S, A> line = isWanted || isRecord ? replay(path, steps) : null;
        if (line != null && isRecord) {
            best.offer(line);
        } else if (line != null) {
            annealing.take(line);
        }
    }

    private double total(Path<S> path) {
        double total = path.returns().get(0);
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            total = path.reward(depth) + problem.discount() * total;
        }
        return total;
    }

    private boolean isRecord(double total, int steps) {
        Line<S, A> line = best.get();
        if (line == null) {
            return true;
        }
        double dust = ROUNDING * Math.abs(line.value());
        return steps < line.length() ? total >= line.value() - dust : total > line.value() + dust;
    }

    /** Plays the first steps of a simulation again, and returns them if they are a line. */
    private @Nullable Line<S, A> replay(Path<S> path, int steps) {
        Tree<S, A> tree = rooted.tree();
        List<Move<S, A>> moves = new ArrayList<>(steps);
        Position<S, A> position = positions.of(rooted.root());
        for (int step = 0; step < steps && !best.isAbandoned(); step++) {
            A action = step < path.length() ? tree.action(path.edge(step)) : rolledOut.get(step - path.length());
            int index = position.actions.indexOf(action);
            if (index < 0) {
                // Actions have no equals, or rollouts play others than those listed.
                return null;
            }
            Link<S, A> link = positions.step(position, index);
            moves.add(link.move());
            position = link.target();
        }
        return position.isTerminal() && !best.isAbandoned() ? positions.finish(rooted.root(), moves) : null;
    }

    private void improve(int treeSteps) {
        Line<S, A> line = best.get();
        if (line == null) {
            return;
        }
        if (line.value() != lastValue) {
            lastValue = line.value();
            fruitlessWork = 0;
        }
        Tree<S, A> tree = rooted.tree();
        int edges = tree.edges(tree.root());
        double sweep = (double) edges * line.length() * line.length() / 4;
        credit += treeSteps * Math.max(LEAST_RATE, MOST_RATE * Math.min(1, SWEEPS * sweep / (fruitlessWork + 1)));
        // The tree tries the root's actions first, so that the line's own has been tried.
        int firstCut = rooted.rootVisits() < edges ? 1 : 0;
        while (credit > 0 && line != null && line.length() > 1 && !isLate()) {
            double before = work();
            annealing.advance(line, firstCut);
            credit -= work() - before;
            fruitlessWork += work() - before;
            line = best.get();
        }
        credit = Math.min(credit, 0);
    }

    private boolean isLate() {
        Allowance own = requireNonNull(allowance);
        return own.budget().maxNanos() != Budget.UNLIMITED
                && own.elapsedNanos() >= own.budget().maxNanos();
    }

    private double work() {
        return REMEMBERED_STEP * (double) variations.steps() + (1 - REMEMBERED_STEP) * (double) positions.steps();
    }
}
