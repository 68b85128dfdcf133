package dev.mcts.continuous.internal.math;

/**
 * The weight {@code c} of the bonus in {@code mean + c * sqrt(ln N / n)}.
 *
 * @param isRelative whether {@code constant} is a multiple of the range of returns, or else in the problem's units
 */
public record Exploration(double constant, boolean isRelative) {
    /** Returns the weight in the problem's units. */
    public double weight(ReturnRange range) {
        return isRelative ? constant * range.width() : constant;
    }
}
