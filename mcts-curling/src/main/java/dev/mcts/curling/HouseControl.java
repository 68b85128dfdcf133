package dev.mcts.curling;

/** Who holds the house, as the team to throw sees it. The policy's weights depend on nothing else. */
enum HouseControl {
    EMPTY,
    ALONE,
    LEADING,
    TRAILING;

    static HouseControl of(MutablePosition layout) {
        if ((layout.inHouse() & MutablePosition.slotsOf(1 - layout.mover())) == 0) {
            return layout.inHouse() == 0 ? EMPTY : ALONE;
        }
        return MutablePosition.team(layout.nearest(0)) == layout.mover() ? LEADING : TRAILING;
    }

    boolean leads() {
        return this == ALONE || this == LEADING;
    }

    /** Returns whether the opponent has a stone in the house. */
    boolean isContested() {
        return this == LEADING || this == TRAILING;
    }
}
