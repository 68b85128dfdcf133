package dev.mcts.testkit.internal;

/** What a problem must do, and the usual reason that it does not. */
public enum Law {
    NO_EXCEPTIONS(
            "legal calls do not throw",
            "actions offers something that the transition cannot play, or isTerminal misses one way to end."),
    NO_NULLS("nothing is null", "null stands for a pass or for the end. Give each a value of its own."),
    CALLS_RETURN(
            "every call returns",
            "a loop draws until it finds a legal action where there is none, or a playout misses one way to end."),
    REPEATABLE(
            "the same seed gives the same answer",
            "chance from Math.random, a Random of your own or the clock, or a counter. Draw only from rng."),
    STATE_UNCHANGED(
            "no call changes a state or an action",
            "a shallow copy, or an action, shares an array, a list or a piece with the original state. Mark a harmless"
                    + " cache transient."),
    PROBLEM_UNCHANGED(
            "no call changes the problem",
            "a field of the problem holds scratch space or part of the state. Make it a local variable, or move it"
                    + " into the state. Mark a harmless field transient."),
    VALUE_EQUALITY(
            "states and actions are compared by value",
            "a class without equals, or a record that holds an array. Use a List, or write equals and hashCode."
                    + " For a mutable board, implement MutableGame."),
    HASH_CODE(
            "equal values have equal hash codes",
            "equals was written without hashCode, or hashCode reads a field that equals ignores."),
    EQUAL_STATES(
            "equal states behave alike",
            "equals ignores a field that the rules read, such as the player to move or the time."),
    HAS_ACTIONS("a live state has actions", "a player is stuck. Offer a pass, or end the episode there."),
    DISTINCT_ACTIONS(
            "no action is offered twice",
            "two rules generate the same action, or the action's equals ignores a field."),
    STABLE_ORDER(
            "actions keep their order",
            "the actions are shuffled, or come from a HashSet or a HashMap. Sort them; the planner does the shuffling."),
    LEGAL_SAMPLES(
            "sampled actions pass the space's own test", "the sampler and isLegal disagree at the edge of the space."),
    FINITE_NUMBERS(
            "numbers are finite",
            "a division by zero, the root or logarithm of a negative number, or infinity used as a penalty."),
    PLAYER_RANGE("players are in range", "players are numbered 1 and 2, or 1 and -1. Count them from 0."),
    DISCOUNT_RANGE("the discount is in [0, 1]", "a percentage or an interest rate. For 5% interest, return 1 / 1.05."),
    COORDINATE_LENGTH(
            "coordinates have the length of the bounds",
            "an axis was added to coordinates or to bounds, but not both."),
    LEGAL_RANDOM_ACTION("randomAction is legal", "the shortcut skips a rule that actions applies."),
    LEGAL_PLAYOUT(
            "a playout ends where legal play can",
            "the shortcut skips a rule that next applies, or loses track of whose turn it is."),
    PLAYOUT_ENDS(
            "a playout reaches the end",
            "the loop stops early or returns the wrong state, or randomAction never picks the action that ends the"
                    + " game. If playouts are cut off on purpose, call allowingCutOffs()."),
    FAITHFUL_COPY("a copy plays like its original", "copy leaves out a field, such as the turn, a score or a counter."),
    PAYOFF_BOUNDS(
            "payoffs are within the declared bounds",
            "minPayoff and maxPayoff describe a win and a loss, but payoff returns a score, or the reverse."),
    EPISODES_END("episodes end in time", "play can go round in a circle. Count the steps in the state and end there."),
    INSIDE_BOUNDS(
            "coordinates stay inside the bounds", "the bounds leave no room for noise. Widen them or clamp the state."),
    PAYOFF_SUM(
            "payoffs have the expected sum",
            "payoff ignores its player argument, or a draw pays something other than the mean of a win and a loss."),
    THREAD_SAFE(
            "threads can share the problem",
            "a static or shared buffer or cache, or a query that changes the state and then changes it back."),
    LIKELIHOOD_RANGE(
            "a likelihood is at least 0, and positive for what was observed",
            "likelihood returns a logarithm, or reads the state before the step where step reads the one after it."),
    LIKELIHOOD_FITS(
            "observations repeat in proportion to their likelihoods",
            "step and likelihood describe different sensors, as when a hit and a miss have changed places."),
    KNOWN_ACTIONS(
            "states that the mover cannot tell apart have the same actions",
            "actions reads something that the view or the observation leaves out. Reveal it, or offer every action."),
    SAMPLE_FITS_VIEW(
            "a sample has the view that it was drawn from",
            "sample forgets part of the view, such as the suits that a player is known to lack, or whose turn it is."),
    KERNEL_PEAK("a kernel is 1 at no offset", "it is scaled as a density. Drop the constant factor."),
    KERNEL_RANGE("a kernel's weights are in [0, 1]", "the formula goes on past the bandwidth. Clamp it at 0."),
    KERNEL_FALLS("a kernel does not rise with distance", "an offset is used with its sign. Square it."),
    KERNEL_PURE(
            "a kernel only reads its argument",
            "the offsets are scaled in place, or a field keeps a sum from one call to the next.");

    private final String statement;
    private final String usualCause;

    Law(String statement, String usualCause) {
        this.statement = statement;
        this.usualCause = usualCause;
    }

    /** Returns the law in a few words. */
    public String statement() {
        return statement;
    }

    /** Returns the likeliest mistake behind a breach. */
    public String usualCause() {
        return usualCause;
    }
}
