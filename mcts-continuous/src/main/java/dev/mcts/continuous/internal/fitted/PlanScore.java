package dev.mcts.continuous.internal.fitted;

/**
 * How the plan has fared against the fitted values: running means over recent rounds, of this and earlier searches.
 *
 * @param lead the rounds won less those lost, as a share of all
 * @param margin what the plan gained in a round
 * @param deviation how far a round's gain was from that
 * @param value the plan's value at the root of the latest round
 */
record PlanScore(
        Round latest,
        double rounds,
        double lead,
        double margin,
        double deviation,
        boolean planLeads,
        int roundsAtRoot,
        double value) {
    static final PlanScore NONE = new PlanScore(new Round(-1, 0, 0, false, false), 0, 0, 0, 0, false, 0, 0);

    private static final double KEPT_PER_ROUND = 0.95;
    private static final double LEAD_TO_TAKE_OVER = 0.3;
    private static final double LEAD_TO_STAY = -0.3;

    /** The value is a mean that favours the latest rounds by this power. */
    private static final int RECENCY = 7;

    /**
     * What the plan did in one round of some search.
     *
     * @param isClosingIn whether its rewards closed in on the best
     * @param isConvincing whether it also earned more than the other side, and lost the round only within the fit's error
     */
    record Round(long search, double gain, double value, boolean isClosingIn, boolean isConvincing) {}

    PlanScore after(Round round, boolean canStepBeFatal) {
        double newRounds = KEPT_PER_ROUND * rounds + 1;
        double newLead = lead + (Math.signum(round.gain) - lead) / newRounds;
        double newMargin = margin + (round.gain - margin) / newRounds;
        double newDeviation = deviation + (Math.abs(round.gain - newMargin) - deviation) / newRounds;
        // Where a step can be fatal, winning most rounds is not enough.
        boolean leads = canStepBeFatal
                ? newRounds > 5 && newLead > 0.5 && newMargin > 2 * newDeviation / Math.sqrt(newRounds)
                : newRounds > 1 && newLead > (!planLeads ? LEAD_TO_TAKE_OVER : round.isClosingIn ? LEAD_TO_STAY : 0);
        int atRoot = round.search == latest.search ? roundsAtRoot + 1 : 1;
        double newValue = value + (round.value - value) * (RECENCY + 1) / (atRoot + RECENCY);
        return new PlanScore(round, newRounds, newLead, newMargin, newDeviation, leads, atRoot, newValue);
    }
}
