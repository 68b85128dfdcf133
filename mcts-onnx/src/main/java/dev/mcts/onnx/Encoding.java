package dev.mcts.onnx;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ModelException;
import java.nio.BufferOverflowException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntBiFunction;

/**
 * How a network sees a problem: a state as a tensor of floats, and an action as an index into the policy. Use one
 * encoding both to play and to write training data. Immutable; its functions are called from any thread.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class Encoding<S, A> {
    private static final int MOST_FLOATS = 1 << 24;

    private final int[] shape;
    private final int inputSize;
    private final BiConsumer<? super S, FloatBuffer> writer;
    private final int policySize;
    private final ToIntBiFunction<? super S, ? super A> policyIndex;

    private Encoding(
            int[] shape,
            BiConsumer<? super S, FloatBuffer> writer,
            int policySize,
            ToIntBiFunction<? super S, ? super A> policyIndex) {
        this.shape = shape.clone();
        this.inputSize = sizeOf(this.shape);
        this.writer = requireNonNull(writer, "writer");
        if (policySize < 0 || policySize > MOST_FLOATS) {
            throw new IllegalArgumentException(
                    "policySize must be from 0 to " + MOST_FLOATS + ", but was " + policySize);
        }
        this.policySize = policySize;
        this.policyIndex = requireNonNull(policyIndex, "policyIndex");
    }

    /**
     * Returns an encoding in which each action has one place in the policy.
     *
     * @param shape the tensor of one state, without the batch axis, as in {@code {planes, rows, columns}}
     * @param writer puts a state into a buffer of that size, last axis fastest. The buffer starts at position 0, full of
     *     zeros, and is valid only during the call
     * @param actions every action, in the order of the policy
     * @throws IllegalArgumentException if an action is listed twice, or the shape holds no floats or more than
     *     16,777,216
     */
    public static <S, A> Encoding<S, A> of(
            int[] shape, BiConsumer<? super S, FloatBuffer> writer, List<? extends A> actions) {
        Map<A, Integer> indices = new HashMap<>();
        for (A action : actions) {
            if (indices.put(requireNonNull(action, "action"), indices.size()) != null) {
                throw new IllegalArgumentException("actions must differ, but " + action + " is listed twice");
            }
        }
        return new Encoding<>(shape, writer, indices.size(), (state, action) -> {
            Integer index = indices.get(action);
            if (index == null) {
                throw ModelException.of("actions", "offers " + action + ", which the encoding does not list.", state);
            }
            return index;
        });
    }

    /**
     * Returns an encoding that computes an action's place in the policy, which may depend on the state, as when the
     * board is turned towards the player to move. An index outside the policy is a {@link ModelException}.
     *
     * @param shape as in {@link #of(int[], BiConsumer, List)}
     * @param writer likewise
     * @param policySize the number of entries in the policy
     * @param policyIndex gives a legal action's index, from 0
     * @throws IllegalArgumentException if the shape holds no floats, or it or the policy more than 16,777,216
     */
    public static <S, A> Encoding<S, A> of(
            int[] shape,
            BiConsumer<? super S, FloatBuffer> writer,
            int policySize,
            ToIntBiFunction<? super S, ? super A> policyIndex) {
        return new Encoding<>(shape, writer, policySize, policyIndex);
    }

    int[] shape() {
        return shape.clone();
    }

    int inputSize() {
        return inputSize;
    }

    int policySize() {
        return policySize;
    }

    /** Replaces the contents of an array of {@link #inputSize} floats with a state. */
    void write(S state, float[] input) {
        Arrays.fill(input, 0);
        try {
            writer.accept(state, FloatBuffer.wrap(input));
        } catch (BufferOverflowException | IndexOutOfBoundsException cause) {
            ModelException fault = ModelException.of(
                    "The encoding's writer",
                    "threw " + cause + ".\nThe shape " + Arrays.toString(shape) + " holds " + inputSize + " floats.",
                    state);
            fault.initCause(cause);
            throw fault;
        }
        for (int index = 0; index < input.length; index++) {
            if (!Float.isFinite(input[index])) {
                throw ModelException.of("The encoding's writer", "put " + input[index] + " at " + index + ".", state);
            }
        }
    }

    int policyIndex(S state, A action) {
        int index = policyIndex.applyAsInt(state, action);
        if (index < 0 || index >= policySize) {
            throw ModelException.of(
                    "policyIndex",
                    "returned " + index + ", but the policy's indices run from 0 to " + (policySize - 1) + ".",
                    state,
                    action);
        }
        return index;
    }

    private static int sizeOf(int[] shape) {
        long size = 1;
        for (int length : shape) {
            size *= length;
            if (length < 1 || size > MOST_FLOATS) {
                throw new IllegalArgumentException("shape must hold from 1 to " + MOST_FLOATS
                        + " floats and leave out the batch axis, but was " + Arrays.toString(shape));
            }
        }
        return (int) size;
    }
}
