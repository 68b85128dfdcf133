package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.ActionStats;
import dev.mcts.core.spi.Allowance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The search from one root. A simulation is one greedy walk, after which each other job catches up with its share of the
 * steps that the walks have taken: excursions, better actions and more draws at the root, and the plan or the best line.
 */
final class Scheduler<S, A> {
    private static final double EXCURSION_SHARE = 1.8;
    private static final double ROOT_SHARE = 0.55;
    private static final double LINE_SHARE = 2.5;
    private static final double LEADING_PLAN_SHARE = 10;
    private static final double TRAILING_PLAN_SHARE = 0.15;
    private static final double PROMISING_PLAN_SHARE = 0.9;
    private static final double STALLED_LINE_SHARE = 0.4;

    /** While a quick end is the best thing known, walks are too short to pay for finding a better one. */
    private static final int LEAST_WALK_FOR_EXCURSIONS = 48;

    private static final int MOST_ROOT_DRAWS = 1024;
    private static final int GENERATIONS_PER_ROUND = 3;

    private final Workspace<S, A> workspace;
    private final Methods<S, A> methods;
    private final Cursor<S, A> cursor;
    private final StoredState<S> root;
    private final TimeLimitedValue<S, A> timeLimitedValue;
    private long simulations;
    private long planSimulations;
    private long rootBackedUpAt;
    private long walkSteps;
    private @Nullable ActionCode lastSharedAction;

    // The steps that each job is owed.
    private double owedToExcursions;
    private double owedToRoot;
    private double owedToPlan;

    /** Starts from the cursor's state. */
    Scheduler(Workspace<S, A> workspace, Methods<S, A> methods) {
        this.workspace = workspace;
        this.methods = methods;
        this.cursor = workspace.cursor();
        this.root = methods.actions.expand(workspace.memory().nearest(cursor));
        this.timeLimitedValue = new TimeLimitedValue<>(workspace, methods.walks, root);
        methods.line.moveTo(root);
        methods.plan.moveTo(root);
    }

    /** Makes the walk of a simulation, and returns whether it was cut off in a live state. */
    boolean walk(boolean mustFinish, Allowance allowance) {
        long before = cursor.steps();
        boolean isGreedy = simulations++ % 2 == 0;
        root.visits++;
        if (isGreedy && planLeads()) {
            planSimulations++;
            methods.plan.takeSharedDraft();
            methods.walks.walk(root, methods.plan.actions(), mustFinish, allowance);
        } else {
            Outcomes<S> first = isGreedy
                    ? root.bestAction()
                    : root.actions.get(workspace.rng().nextInt(root.actions.size()));
            first.simulations++;
            methods.walks.walk(root, List.of(first.code), mustFinish, allowance);
        }
        walkSteps = cursor.steps() - before;
        return !cursor.isTerminal() && !(mustFinish && workspace.isLive());
    }

    /** Does the rest of a simulation, or as much of it as the budget allows. */
    void catchUp(Allowance allowance) {
        methods.sweeper.sweep(root.layer);
        boolean mayQuit = workspace.memory().hasCycle() && workspace.memory().hasEnds;
        owedToExcursions += (double) Math.max(walkSteps, mayQuit ? LEAST_WALK_FOR_EXCURSIONS : 0);
        owedToRoot += (double) walkSteps;
        owedToPlan += (double) walkSteps;
        boolean hasWork = true;
        while (hasWork && !allowance.isOver()) {
            hasWork = doMostOwedJob();
        }
        methods.sweeper.sweep(root.layer);
        // With many draws a backup of the root costs as much as several simulations.
        if (2 * (cursor.steps() - rootBackedUpAt) >= (long) root.draws * root.actions.size() || simulations < 4) {
            workspace.memory().backUp(root);
            rootBackedUpAt = cursor.steps();
        }
        if (Long.bitCount(simulations) == 1 && !methods.line.exists() && !allowance.isOver()) {
            timeLimitedValue.measure();
        }
    }

    /** Returns the root's actions, best first. It moves the cursor to the root. */
    List<ActionStats<A>> rank() {
        cursor.moveTo(root);
        methods.line.takeSharedLine();
        methods.plan.takeSharedDraft();
        List<Outcomes<S>> tried = new ArrayList<>(root.actions);
        Outcomes<S> first = methods.line.exists() ? tried.get(methods.line.firstPlace()) : root.bestAction();
        tried.sort(Comparator.comparingDouble(action -> action == first ? Double.NEGATIVE_INFINITY : -action.value));
        List<ActionStats<A>> ranked = new ArrayList<>();
        if (planLeads()) {
            ranked.add(ActionStats.of(cursor.decode(methods.plan.actions().get(0)), planSimulations, first.value));
        }
        for (Outcomes<S> action : tried) {
            long visits = action.simulations + (ranked.isEmpty() ? planSimulations : 0);
            ranked.add(ActionStats.of(cursor.decode(action.code), visits, action.value));
        }
        double value = methods.line.exists()
                ? methods.line.value()
                : timeLimitedValue.orElse(planLeads() ? methods.contest.planValue() : root.value());
        return Rankings.withBestValue(ranked, value + cursor.evaluation());
    }

    boolean choosesByValuesOfList() {
        return root.actionAxes == 0 && !planLeads() && !methods.line.exists();
    }

    @Nullable
    ActionCode lastSharedAction() {
        return lastSharedAction;
    }

    private boolean planLeads() {
        return methods.contest.planLeads() && !methods.line.suits(root) && !planTakesARisk();
    }

    /** The root's many draws can show a rare loss that the few rounds of the contest have not met. */
    private boolean planTakesARisk() {
        if (root.actionAxes > 0) {
            return false;
        }
        int place = (int) (methods.plan.actions().get(0).shares[0] * root.listed);
        Outcomes<S> planned = root.actions.get(Math.min(place, root.listed - 1));
        return planned.value < root.value()
                && planned.meanReward() < root.bestAction().meanReward();
    }

    private boolean doMostOwedJob() {
        double most = Math.max(owedToExcursions, Math.max(owedToRoot, owedToPlan));
        if (most <= 0) {
            return false;
        }
        long before = cursor.steps();
        if (most == owedToPlan) {
            double share = improvePlan();
            owedToPlan -= stepsSince(before) / share;
        } else if (most == owedToRoot) {
            owedToRoot = improveRoot() ? owedToRoot - stepsSince(before) / ROOT_SHARE : 0;
        } else if (workspace.settings().exploration() == 0) {
            owedToExcursions = 0;
        } else {
            methods.excursions.explore(root);
            double share = EXCURSION_SHARE * workspace.settings().exploration() * methods.excursions.usefulness();
            owedToExcursions -= stepsSince(before) / share;
        }
        return true;
    }

    private double stepsSince(long before) {
        return (double) Math.max(1, cursor.steps() - before);
    }

    /** Returns whether there was anything to do. */
    private boolean improveRoot() {
        boolean mayDraw = root.draws < MOST_ROOT_DRAWS && root.hasChance;
        if (mayDraw && 3L * root.refinements >= 2L * root.draws * root.actionAxes) {
            methods.actions.doubleDraws(root);
        } else if (root.actionAxes > 0) {
            workspace.memory().backUp(root);
            refineRoot();
        }
        return mayDraw || root.actionAxes > 0;
    }

    /** Tries what another thread has found since the last call, or else an action of its own. */
    @SuppressWarnings("ReferenceEquality") // A code is passed on as it is.
    private void refineRoot() {
        ActionCode shared = workspace.plans().rootAction;
        if (shared != null && shared != lastSharedAction) {
            lastSharedAction = shared;
            methods.actions.offer(root, shared);
            return;
        }
        ActionCode best = root.bestDrawn().code;
        methods.actions.refine(root);
        if (root.bestDrawn().code != best) {
            lastSharedAction = root.bestDrawn().code;
            workspace.plans().rootAction = lastSharedAction;
        }
    }

    /** Returns the share that this job deserves. */
    private double improvePlan() {
        if (methods.line.suits(root)) {
            methods.line.improve(root);
            return methods.line.isStalled() ? STALLED_LINE_SHARE : LINE_SHARE;
        }
        methods.plan.improve(root);
        int generations = methods.plan.generations();
        if (generations < GENERATIONS_PER_ROUND || generations % GENERATIONS_PER_ROUND == 0) {
            methods.contest.playRound(root);
        }
        return methods.contest.planSuffices()
                ? LEADING_PLAN_SHARE
                : methods.contest.planIsPromising() ? PROMISING_PLAN_SHARE : TRAILING_PLAN_SHARE;
    }
}
