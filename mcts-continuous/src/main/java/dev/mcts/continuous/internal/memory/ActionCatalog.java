package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ModelException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Numbers actions from 0 in the order met, so that equal actions of different states share their statistics. */
final class ActionCatalog {
    /** Every step reads the coarsest cell's tally of every action, so far more than this is of no use. */
    static final int MAX_ACTIONS = 1 << 16;

    private final Map<Object, Integer> ids = new HashMap<>();
    private boolean hasOverflowed;

    static ModelException tooMany(Object state) {
        return ModelException.of("actions", String.format(Locale.ROOT, """
                brings the number of distinct actions above %s, the limit of this planner.
                It learns by matching equal actions of nearby states. If yours are continuous, offer them as \
                ActionSpace.interval or ActionSpace.sampled; if they have no equals, add one; or use DPW.\
                """, MAX_ACTIONS), state);
    }

    int size() {
        return ids.size();
    }

    boolean hasOverflowed() {
        return hasOverflowed;
    }

    /** Returns the id of an action offered in a state, giving it the next one if it is new. */
    int idOf(Object action, Object state) {
        Integer known = ids.get(action);
        if (known != null) {
            return known;
        }
        if (ids.size() == MAX_ACTIONS) {
            hasOverflowed = true;
            throw tooMany(state);
        }
        int id = ids.size();
        ids.put(action, id);
        return id;
    }
}
