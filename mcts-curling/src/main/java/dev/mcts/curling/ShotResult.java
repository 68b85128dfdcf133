package dev.mcts.curling;

/** What a shot led to, after all the rules. Immutable. */
public final class ShotResult {
    private final Position position;
    private final boolean foul;

    ShotResult(Position position, boolean foul) {
        this.position = position;
        this.foul = foul;
    }

    /** Returns the position before the next shot. */
    public Position position() {
        return position;
    }

    /** Returns whether the shot removed a protected guard, so that its stone was lost and the others put back. */
    public boolean isFoul() {
        return foul;
    }

    @Override
    public String toString() {
        return (foul ? "Foul, leaving " : "") + position;
    }
}
