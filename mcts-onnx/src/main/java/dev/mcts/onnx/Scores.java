package dev.mcts.onnx;

/** The two forms in which a network gives a distribution. */
enum Scores {
    /** Negative infinity is allowed: networks that mask actions themselves give it. */
    LOGITS("a logit") {
        @Override
        boolean allows(float score) {
            return score < Float.POSITIVE_INFINITY;
        }

        @Override
        double weight(float score, float largest) {
            return score == largest ? 1 : StrictMath.exp((double) score - largest);
        }
    },

    PROBABILITIES("a probability") {
        @Override
        boolean allows(float score) {
            return score >= 0 && score <= 1 + ROUNDING;
        }

        @Override
        double weight(float score, float largest) {
            return largest == 0 ? 1 : score;
        }
    };

    private static final float ROUNDING = 0.001f;

    private final String noun;

    Scores(String noun) {
        this.noun = noun;
    }

    abstract boolean allows(float score);

    abstract double weight(float score, float largest);

    /**
     * Turns scores into probabilities that add up to 1, in place. If all stand for 0, they become equal.
     *
     * @throws OutputFault if one is not of this form
     */
    final void normalize(float[] scores, String output) throws OutputFault {
        float largest = Float.NEGATIVE_INFINITY;
        for (float score : scores) {
            if (!allows(score)) {
                throw new OutputFault(
                        output,
                        score,
                        "is not " + noun + "." + (Float.isFinite(score) ? "\nDoes the network give logits?" : ""));
            }
            largest = Math.max(largest, score);
        }
        double total = 0;
        for (int index = 0; index < scores.length; index++) {
            scores[index] = (float) weight(scores[index], largest);
            total += scores[index];
        }
        for (int index = 0; index < scores.length; index++) {
            scores[index] = (float) (scores[index] / total);
        }
    }
}
