package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Belief;
import dev.mcts.api.Game;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Pomdp;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.WeightedPomdp;
import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.backup.BellmanValues;
import dev.mcts.core.internal.hidden.BeliefSearch;
import dev.mcts.core.internal.hidden.HiddenGameSearch;
import dev.mcts.core.internal.hidden.HiddenOptions;
import dev.mcts.core.internal.hidden.OpenProblems;
import dev.mcts.core.internal.uct.UctOptions;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.ProgressiveWidening;
import dev.mcts.core.spi.PlannerBuilder;
import dev.mcts.core.spi.Selection;
import dev.mcts.core.spi.Simulator;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The settings of {@link Planners#UCT}. A node, as {@code maxNodes} counts them, is an action or a state in the tree,
 * and takes 64 bytes with the defaults for an {@code Mdp} and 24 for a {@code Game}, besides the object itself.
 * Settings that cannot be combined are refused by name when the planner is built.
 */
public final class UctBuilder extends PlannerBuilder<UctBuilder> {
    private static final double LOWEST_SKILLS_TEMPERATURE = 0.25;
    private static final int LARGEST_VIEW = 100_000;
    private static final ProgressiveWidening ACTION_WIDENING = new ProgressiveWidening("actionWidening", 1, 0.5);
    private static final ProgressiveWidening OBSERVATION_WIDENING = new ProgressiveWidening("outcomeWidening", 3, 0.1);

    private @Nullable Selection selection;
    private boolean solver = true;
    private double rave;
    private int expansionThreshold = 1;
    private ProgressiveWidening actionWidening = ACTION_WIDENING;
    private int mostUnwidened = Integer.MAX_VALUE;
    private @Nullable ProgressiveWidening outcomeWidening;
    private boolean isTextbook;
    private @Nullable Boolean transpositions;
    private UctOptions.@Nullable Noise rootNoise;
    private UctOptions.@Nullable Gumbel gumbel;
    private @Nullable FinalChoice finalChoice;
    private double temperature;
    private double skill = 1;
    private boolean stopEarly;
    private int treeView;

    UctBuilder() {}

    /**
     * Searches as the UCT paper does (Kocsis and Szepesvári, 2006): on a tree, choosing anew at every step by UCB1 on the mean
     * of all returns, and answering with the most visited action.
     *
     * <p>By default an {@code Mdp} or a {@code StochasticGame} is searched as a graph with Bellman backups, unless {@link #rave} or a rule that reads variances
     * needs means, or there are more than 16 players. A {@code Game} whose evaluator replaces rollouts has minimax backups,
     * and one player without chance keeps and improves the best line.
     */
    public UctBuilder textbook() {
        isTextbook = true;
        return this;
    }

    /**
     * Sets the rule that picks an action at each state of the tree. The default is {@link Selections#polynomial()} in a
     * graph and {@link Selections#ucb1()} in a tree, but PUCT in a state whose priors differ.
     */
    public UctBuilder selection(Selection selection) {
        this.selection = requireNonNull(selection, "selection");
        return this;
    }

    /**
     * Sets whether to prove exact values in a {@code Game}, and to stop once the searched state is proven. Declaring
     * {@link Game#maxPayoff()} makes proofs much shorter. Problems with chance are never proven. The default is true.
     */
    public UctBuilder solver(boolean solver) {
        this.solver = solver;
        return this;
    }

    /**
     * Turns on RAVE: an action also learns from simulations that play it later on. That helps where an action's worth
     * depends little on when it is played, as in Go, and harms elsewhere. It works best with little exploration.
     *
     * @param equivalence the visits at which an action's own mean counts as much, such as 3,000; the default, 0, is off
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public UctBuilder rave(double equivalence) {
        rave = Checks.notNegative("rave", equivalence);
        return this;
    }

    /**
     * Sets how often a state is reached and valued before its actions join the tree. More saves memory and costs depth.
     * The default is 1. Under the default rule, a game's tree of over a million nodes takes at least 2.
     *
     * @throws IllegalArgumentException if {@code arrivals} is less than 1
     */
    public UctBuilder expansionThreshold(int arrivals) {
        expansionThreshold = Checks.atLeast("expansionThreshold", arrivals, 1);
        return this;
    }

    /**
     * Sets how an action space that is not finite widens: a state with {@code N} visits draws another action while it
     * has fewer than {@code factor * (N + 1)^exponent}. The defaults are 1 and 0.5.
     *
     * @throws IllegalArgumentException if the factor is not finite and positive, or the exponent is not from 0 to 1
     */
    public UctBuilder actionWidening(double factor, double exponent) {
        actionWidening = new ProgressiveWidening("actionWidening", factor, exponent);
        return this;
    }

    /**
     * Widens a finite space too, in a random order, if it has more than so many actions. By default none is.
     *
     * @throws IllegalArgumentException if {@code above} is negative
     */
    public UctBuilder widenFiniteActions(int above) {
        mostUnwidened = Checks.atLeast("widenFiniteActions", above, 0);
        return this;
    }

    /**
     * Samples a new outcome of an action with {@code n} visits only while it has fewer than
     * {@code factor * (n + 1)^exponent}, and otherwise replays a stored one. The tree then deepens even if no state ever
     * repeats. By default every visit samples.
     *
     * @throws IllegalArgumentException if the factor is not finite and positive, or the exponent is not from 0 to 1
     */
    public UctBuilder outcomeWidening(double factor, double exponent) {
        outcomeWidening = new ProgressiveWidening("outcomeWidening", factor, exponent);
        return this;
    }

    /**
     * Sets whether paths that reach equal states share what is known of them: with Bellman backups all paths, and with
     * means those of equal length. Any history that affects the rules must then be part of the state. The default is true
     * with Bellman backups and no {@link #outcomeWidening}, and otherwise false.
     */
    public UctBuilder transpositions(boolean transpositions) {
        this.transpositions = transpositions;
        return this;
    }

    /**
     * Mixes Dirichlet noise into the root's priors, drawn anew for each search, so that self-play tries more moves. It
     * needs a rule that uses priors. By default there is none.
     *
     * @param share the noise's part of the mix, such as 0.25; 0 is off
     * @param concentration lower puts the noise on fewer actions; 0.3 suits some tens of them
     * @throws IllegalArgumentException if the share is not from 0 to 1, or the concentration not from 1e-9 to 1e9
     */
    public UctBuilder rootNoise(double share, double concentration) {
        Checks.fraction("rootNoise's share", share);
        Checks.require(
                concentration >= 1e-9 && concentration <= 1e9,
                "rootNoise's concentration",
                "from 1e-9 to 1e9",
                concentration);
        rootNoise = share == 0 ? null : new UctOptions.Noise(share, concentration);
        return this;
    }

    /**
     * Spends the budget at the root by sequential halving over actions sampled from the priors, which improves on them
     * even with very few simulations. Decisions then carry a {@link TrainingTarget}. Below the root the search uses
     * {@link Selections#puct()}, unless a {@linkplain #selection selection} is set.
     *
     * <p>It needs one thread, finite actions and a budget of simulations, and makes its own final choice.
     *
     * @param actions the most actions to sample, such as 16
     * @param noiseScale 1 for self-play, and 0 to play the best move
     * @throws IllegalArgumentException if there is not at least 1 action, or the scale is not from 0 to 1e9
     */
    public UctBuilder gumbel(int actions, double noiseScale) {
        Checks.atLeast("gumbel's actions", actions, 1);
        Checks.require(noiseScale >= 0 && noiseScale <= 1e9, "gumbel's noiseScale", "from 0 to 1e9", noiseScale);
        gumbel = new UctOptions.Gumbel(actions, noiseScale, TrainingTarget::new);
        return this;
    }

    /** Sets how the answer is picked. The default is the most visited in a tree, and the best value in a graph. */
    public UctBuilder finalChoice(FinalChoice finalChoice) {
        this.finalChoice = requireNonNull(finalChoice, "finalChoice");
        return this;
    }

    /**
     * Draws the answer in proportion to {@code visits^(1 / temperature)}, unless a proof shows a better one. The
     * default, 0, always takes the best.
     *
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public UctBuilder temperature(double temperature) {
        this.temperature = Checks.notNegative("temperature", temperature);
        return this;
    }

    /**
     * Makes a weaker opponent, who looks less far ahead and chooses among the moves that seem good. A search stops with {@code
     * DECIDED} once its state has {@code 1000^skill} visits an action, so a larger budget or a faster machine adds nothing. The
     * solver still takes a win in one. The default, 1, is full strength with no limit.
     *
     * @param skill about 0.25 for easy play, and 0.5 for medium
     * @throws IllegalArgumentException if it is not from 0 to 1
     */
    public UctBuilder skill(double skill) {
        this.skill = Checks.fraction("skill", skill);
        return this;
    }

    /**
     * Sets whether to stop when there is only one action, or when the most visited cannot be overtaken in what is left
     * of the budget, judging time by the pace so far. The default is false.
     */
    public UctBuilder stopEarly(boolean stopEarly) {
        this.stopEarly = stopEarly;
        return this;
    }

    /**
     * Gives each decision, progress reports included, a {@link TreeView} of at most so many nodes. It changes no result,
     * and costs one transition and one ranking of actions for each node. The default, 0, is off.
     *
     * @throws IllegalArgumentException if {@code maxNodes} is not from 0 to 100,000
     */
    public UctBuilder treeView(int maxNodes) {
        treeView = Checks.between("treeView", maxNodes, 0, LARGEST_VIEW);
        return this;
    }

    /** Binds the settings so far to an MDP, for hooks that mention its states and actions. */
    public <S, A> UctSetup<S, A> problem(Mdp<S, A> mdp) {
        return bind(Simulator.ofMdp(mdp));
    }

    /** Binds the settings so far to a game, for hooks that mention its states and actions. */
    public <S, A> UctSetup<S, A> problem(Game<S, A> game) {
        return bind(Simulator.ofGame(game));
    }

    /** Binds the settings so far to a game with chance, for hooks that mention its states and actions. */
    public <S, A> UctSetup<S, A> problem(StochasticGame<S, A> game) {
        return bind(Simulator.ofStochasticGame(game));
    }

    /**
     * Binds the settings so far to a POMDP, for hooks that mention its states and actions. Of UCT's own settings,
     * {@code actionWidening}, {@code widenFiniteActions} and {@code treeView} apply. For a {@link WeightedPomdp},
     * {@code outcomeWidening} limits the observations of an action, with the defaults 3 and 0.1.
     *
     * @throws IllegalArgumentException if any other was set
     */
    public <S, A, O> HiddenSetup<Belief<S>, S, A> problem(Pomdp<S, A, O> pomdp) {
        Simulator<S, A> open = OpenProblems.ofPomdp(pomdp);
        refuseFor(
                "a Pomdp that is no WeightedPomdp",
                "outcomeWidening",
                outcomeWidening != null && !(pomdp instanceof WeightedPomdp));
        HiddenOptions options = hiddenOptions("a Pomdp");
        return new HiddenSetup<>(
                new LeafSetup<>(settings(), open), (hooks, rng) -> new BeliefSearch<>(options, pomdp, hooks, rng));
    }

    /**
     * Binds the settings so far to a game with secrets, for hooks that mention its states and actions.
     *
     * @throws IllegalArgumentException if any of UCT's own settings but {@code treeView} was set
     */
    public <S, V, A> HiddenSetup<V, S, A> problem(HiddenGame<S, V, A> game) {
        Simulator<S, A> open = Simulator.ofHiddenGame(game);
        HiddenOptions options = unwidenedOptions("a HiddenGame");
        return new HiddenSetup<>(
                new LeafSetup<>(settings(), open), (hooks, rng) -> new HiddenGameSearch<>(options, game, hooks, rng));
    }

    /**
     * Binds the settings so far to a game of simultaneous moves, for hooks that mention its states and actions.
     *
     * @throws IllegalArgumentException if {@code exploration}, or any of UCT's own settings but {@code treeView}, was set
     */
    public <S, A> SimultaneousSetup<S, A> problem(SimultaneousGame<S, A> game) {
        refuseFor("a SimultaneousGame", "exploration", settings().exploration().isPresent());
        return new SimultaneousSetup<>(unwidenedOptions("a SimultaneousGame"), game);
    }

    /** Returns a planner for an MDP, with no hooks. */
    public <S, A> Planner<S, A> build(Mdp<S, A> mdp) {
        return problem(mdp).build();
    }

    /** Returns a planner for a game, with no hooks. */
    public <S, A> Planner<S, A> build(Game<S, A> game) {
        return problem(game).build();
    }

    /** Returns a planner for a game with chance, with no hooks. */
    public <S, A> Planner<S, A> build(StochasticGame<S, A> game) {
        return problem(game).build();
    }

    /** Returns a planner that searches from a belief, with no hooks. */
    public <S, A, O> Planner<Belief<S>, A> build(Pomdp<S, A, O> pomdp) {
        return problem(pomdp).build();
    }

    /** Returns a planner that searches from the view of the player to move, with no hooks. */
    public <S, V, A> Planner<V, A> build(HiddenGame<S, V, A> game) {
        return problem(game).build();
    }

    /** Returns a planner that searches for one seat at a time, with no hooks. */
    public <S, A> Planner<Seat<S>, A> build(SimultaneousGame<S, A> game) {
        return problem(game).build();
    }

    private HiddenOptions unwidenedOptions(String kind) {
        refuseFor(kind, "actionWidening", !actionWidening.equals(ACTION_WIDENING));
        refuseFor(kind, "widenFiniteActions", mostUnwidened < Integer.MAX_VALUE);
        refuseFor(kind, "outcomeWidening", outcomeWidening != null);
        return hiddenOptions(kind);
    }

    private HiddenOptions hiddenOptions(String kind) {
        refuseFor(kind, "textbook", isTextbook);
        refuseFor(kind, "selection", selection != null);
        refuseFor(kind, "rave", rave > 0);
        refuseFor(kind, "expansionThreshold", expansionThreshold > 1);
        refuseFor(kind, "transpositions", transpositions != null);
        refuseFor(kind, "rootNoise", rootNoise != null);
        refuseFor(kind, "gumbel", gumbel != null);
        refuseFor(kind, "finalChoice", finalChoice != null);
        refuseFor(kind, "temperature", temperature > 0);
        refuseFor(kind, "skill", skill < 1);
        refuseFor(kind, "stopEarly", stopEarly);
        return new HiddenOptions(
                settings(),
                Selections.ucb1(),
                Selections.polynomial(),
                actionWidening,
                mostUnwidened,
                Objects.requireNonNullElse(outcomeWidening, OBSERVATION_WIDENING),
                treeView == 0 ? null : new UctOptions.View(treeView, TreeView::new));
    }

    private static void refuseFor(String kind, String setting, boolean isSet) {
        Checks.refuse(isSet, setting + " does not apply to " + kind);
    }

    private <S, A> UctSetup<S, A> bind(Simulator<S, A> problem) {
        Checks.refuse(
                skill < 1 && (temperature > 0 || finalChoice != null || gumbel != null),
                "skill cannot be combined with temperature, finalChoice or gumbel: it makes its own choice");
        boolean needsMeans = rave > 0 || (selection != null && selection.usesVariance());
        boolean isBellman =
                problem.hasChance() && !isTextbook && !needsMeans && problem.players() <= BellmanValues.MOST_PLAYERS;
        Selection rule = selection != null
                ? selection
                : gumbel != null ? Selections.puct() : isBellman ? Selections.polynomial() : Selections.ucb1();
        UctOptions options = new UctOptions(
                rule,
                rule.equals(Selections.ucb1()),
                selection == null && gumbel == null ? Selections.guided(rule) : null,
                isBellman,
                isTextbook,
                finalChoice == FinalChoice.MOST_VISITS,
                solver,
                rave,
                expansionThreshold,
                actionWidening,
                mostUnwidened,
                outcomeWidening,
                transpositions != null ? transpositions : isBellman && outcomeWidening == null,
                rootNoise,
                gumbel,
                finalMerit(),
                skill < 1 ? LOWEST_SKILLS_TEMPERATURE * (1 - skill) : temperature,
                skill,
                stopEarly,
                treeView == 0 ? null : new UctOptions.View(treeView, TreeView::new));
        return new UctSetup<>(settings(), options, problem);
    }

    private @Nullable ToDoubleFunction<EdgeReport<?>> finalMerit() {
        return finalChoice == null
                ? null
                : switch (finalChoice) {
                    case MOST_VISITS -> null;
                    case HIGHEST_VALUE -> EdgeReport::value;
                    case LOWER_BOUND -> edge -> edge.scaledValue() - 1 / Math.sqrt((double) edge.visits());
                };
    }
}
