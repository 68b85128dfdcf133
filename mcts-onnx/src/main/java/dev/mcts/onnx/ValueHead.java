package dev.mcts.onnx;

/**
 * How to read each player's value, in the problem's units, from an output of a network.
 *
 * @param width the floats that the output holds for a state
 * @param meaning what they are, for messages
 */
record ValueHead(String output, int width, String meaning, Reader reader) {
    @FunctionalInterface
    interface Reader {
        /** Returns the values by player. It may change the row. */
        double[] values(float[] row, int mover) throws OutputFault;
    }

    /** What a problem declares of its results. Bounds that it does not declare are infinite. */
    record Payoffs(int players, double min, double max) {
        /** Returns everyone's value, given the mover's: what one of two players gains, the other loses. */
        double[] share(double value, int mover) {
            double other = min + max - value;
            return players == 1
                    ? new double[] {value}
                    : new double[] {mover == 0 ? value : other, mover == 0 ? other : value};
        }

        double at(double fraction) {
            return min + fraction * (max - min);
        }

        void requireOneValueSuffices(String setting) {
            if (players > 2) {
                throw new IllegalArgumentException(setting + " gives only the mover's value, but the game has "
                        + players + " players: use playerValues");
            } else if (players == 2) {
                requireBounds(setting);
            }
        }

        void requireBounds(String setting) {
            if (!(Double.isFinite(min) && Double.isFinite(max))) {
                throw new IllegalArgumentException(setting
                        + " needs a game that declares minPayoff() and maxPayoff(), to work out each player's value");
            }
        }
    }

    static ValueHead scalar(String output, Payoffs payoffs) {
        payoffs.requireOneValueSuffices("value");
        return new ValueHead(
                output,
                1,
                "one value",
                (row, mover) -> payoffs.share(within(payoffs.min, payoffs.max, row[0], output), mover));
    }

    static ValueHead scaled(String output, double worst, double best, Payoffs payoffs) {
        if (!(worst < best && Double.isFinite(best - worst))) {
            throw new IllegalArgumentException(
                    "value's worst must be below its best, and both finite, but they were " + worst + " and " + best);
        }
        payoffs.requireOneValueSuffices("value");
        payoffs.requireBounds("value with a range");
        return new ValueHead(output, 1, "one value", (row, mover) -> {
            double fraction = (within(worst, best, row[0], output) - worst) / (best - worst);
            return payoffs.share(payoffs.at(fraction), mover);
        });
    }

    static ValueHead winDrawLoss(String output, Scores form, Payoffs payoffs) {
        payoffs.requireOneValueSuffices("winDrawLoss");
        payoffs.requireBounds("winDrawLoss");
        return new ValueHead(output, 3, "a win, a draw and a loss", (row, mover) -> {
            form.normalize(row, output);
            return payoffs.share(payoffs.at(Math.min(1, row[0] + row[1] / 2.0)), mover);
        });
    }

    static ValueHead perPlayer(String output, Payoffs payoffs) {
        return new ValueHead(output, payoffs.players, "a value for each player", (row, mover) -> {
            double[] values = new double[row.length];
            for (int player = 0; player < values.length; player++) {
                values[player] = within(payoffs.min, payoffs.max, row[player], output);
            }
            return values;
        });
    }

    /** A linear output overshoots a little, and is clipped. One that misses by half the range has another scale. */
    private static double within(double low, double high, float value, String output) throws OutputFault {
        if (!Float.isFinite(value)) {
            throw new OutputFault(output, value, "is not a value.");
        }
        double clipped = Math.max(low, Math.min(high, value));
        if (Math.abs(value - clipped) > (high - low) / 2) {
            throw new OutputFault(
                    output,
                    value,
                    "is far outside " + low + " to " + high
                            + ".\nIf the network has its own scale, give it, as in value(name, -1, 1).");
        }
        return clipped;
    }
}
