package dev.mcts.cluster.internal.wire;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.WorkerException;
import dev.mcts.core.spi.Simulator;
import java.util.zip.CRC32C;

/** A problem's two codecs. */
public record Codecs<S, A>(Codec<S> states, Codec<A> actions) {
    /** Returns a checksum of what both sides must agree on at the root: the players, the mover and the actions. */
    public long digest(Simulator<S, A> simulator, S root) {
        MessageWriter out = new MessageWriter().count(simulator.players()).count(simulator.player(root));
        ActionSpace<A> space = simulator.actions(root);
        for (int index = 0; space.isFinite() && index < space.listed().size(); index++) {
            out.value(actions, simulator.listed(root, space, index));
        }
        CRC32C checksum = new CRC32C();
        checksum.update(out.toByteArray());
        return checksum.getValue();
    }

    /** Tries the codecs on a root and its actions, since one that loses something would mislead workers in silence. */
    public void check(Simulator<S, A> simulator, S root) {
        checkRoundTrip(states, root, simulator.hasValueStates());
        ActionSpace<A> space = simulator.actions(root);
        for (int index = 0; index < space.listed().size(); index++) {
            checkRoundTrip(actions, simulator.listed(root, space, index), true);
        }
    }

    private static <T> void checkRoundTrip(Codec<T> codec, T value, boolean isComparable) {
        MessageReader in =
                new MessageReader(new MessageWriter().value(codec, value).toByteArray());
        T copy;
        try {
            copy = in.value(codec);
            in.expectEnd();
        } catch (WorkerException failure) {
            throw ModelException.of("Codec.write", "is not what read expects: " + failure.getMessage(), value);
        }
        if (isComparable && !copy.equals(value)) {
            throw ModelException.of(
                    "Codec.write", "is read back as " + copy + ".\nWrite everything that equals compares.", value);
        }
    }
}
