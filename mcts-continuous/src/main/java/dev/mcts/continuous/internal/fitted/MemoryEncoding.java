package dev.mcts.continuous.internal.fitted;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;

/**
 * Writes and reads one memory's stored states, in the order stored. Reading stores them again, which rebuilds the cells
 * and the metric exactly. {@code docs/continuous.md} gives the layout.
 */
final class MemoryEncoding {
    private MemoryEncoding() {}

    static <S> void write(ValueMemory<S> memory, DataOutput out) throws IOException {
        out.writeBoolean(memory.isReceding);
        out.writeBoolean(memory.hasCycle());
        out.writeBoolean(memory.endsVary);
        out.writeInt(memory.states.size());
        for (StoredState<S> state : memory.states) {
            out.writeLong(state.layer.key);
            writeNumbers(state.point, out);
            out.writeInt(state.listed);
            out.writeInt(state.actionAxes);
            out.writeInt(state.actions.size());
            out.writeInt(state.best);
            for (Outcomes<S> action : state.actions) {
                writeAction(action, memory.axes, out);
            }
        }
    }

    static <S> ValueMemory<S> read(DataInput in, FittedSettings<S> settings) throws IOException {
        ValueMemory<S> memory = new ValueMemory<>(settings, in.readBoolean());
        if (in.readBoolean()) {
            memory.noteCycle();
        }
        memory.endsVary = in.readBoolean();
        int states = readCount(in, 0, Integer.MAX_VALUE);
        if (states > memory.maxStates) {
            throw new IllegalArgumentException(
                    "maxNodes allows a thread " + memory.maxStates + " states, but the loaded memory has " + states);
        }
        for (; states > 0; states--) {
            memory.add(readState(in, memory));
        }
        return memory;
    }

    private static <S> void writeAction(Outcomes<S> action, int axes, DataOutput out) throws IOException {
        out.writeInt(action.code.place);
        out.writeInt(action.code.shares.length);
        writeNumbers(action.code.shares, out);
        out.writeDouble(action.value);
        out.writeBoolean(action.isCertain);
        out.writeInt(action.draws());
        double[] point = new double[axes];
        for (int draw = 0; draw < action.draws(); draw++) {
            Layer<S> next = action.layer(draw);
            out.writeDouble(action.reward(draw));
            out.writeBoolean(next != null);
            if (next != null) {
                out.writeLong(next.key);
                action.copyPoint(draw, point);
                writeNumbers(point, out);
            }
        }
    }

    private static <S> StoredState<S> readState(DataInput in, ValueMemory<S> memory) throws IOException {
        Layer<S> layer = memory.layers.findOrAdd(in.readLong());
        StoredState<S> state = new StoredState<>(layer, readPoint(in, memory.axes), null);
        state.listed = readCount(in, 0, Integer.MAX_VALUE);
        state.actionAxes = readCount(in, 0, ActionCodec.MAX_SHARES);
        int actions = readCount(in, state.actionAxes == 0 ? state.listed : 1, Integer.MAX_VALUE);
        state.best = readCount(in, 0, actions - 1);
        for (; actions > 0; actions--) {
            state.actions.add(readAction(in, layer, memory));
        }
        check(state.actionAxes == 0 || state.actions.stream().anyMatch(action -> !action.code.isListed()));
        state.summarize();
        return state;
    }

    private static <S> Outcomes<S> readAction(DataInput in, Layer<S> layer, ValueMemory<S> memory) throws IOException {
        int place = readCount(in, -1, Integer.MAX_VALUE);
        double[] shares = readNumbers(in, readCount(in, 0, ActionCodec.MAX_SHARES));
        Outcomes<S> action =
                new Outcomes<>(place < 0 ? ActionCode.drawn(shares) : ActionCode.listed(place), memory.axes);
        action.value = readNumber(in);
        action.isCertain = in.readBoolean();
        memory.hasChance |= !action.isCertain;
        for (int draws = readCount(in, 1, StratifiedDraws.MAX_DRAWS); draws > 0; draws--) {
            double reward = readNumber(in);
            memory.rewards.add(reward);
            if (in.readBoolean()) {
                memory.addDraw(layer, action, reward, in.readLong(), readPoint(in, memory.axes));
            } else {
                action.add(reward, null, shares);
                memory.hasEnds = true;
            }
        }
        return action;
    }

    private static void writeNumbers(double[] numbers, DataOutput out) throws IOException {
        for (double number : numbers) {
            out.writeDouble(number);
        }
    }

    private static double[] readPoint(DataInput in, int axes) throws IOException {
        double[] point = readNumbers(in, axes);
        check(Arrays.stream(point).allMatch(share -> share >= 0 && share <= 1));
        return point;
    }

    private static double[] readNumbers(DataInput in, int count) throws IOException {
        double[] numbers = new double[count];
        for (int index = 0; index < count; index++) {
            numbers[index] = readNumber(in);
        }
        return numbers;
    }

    private static double readNumber(DataInput in) throws IOException {
        double number = in.readDouble();
        check(Double.isFinite(number));
        return number;
    }

    private static int readCount(DataInput in, int least, int most) throws IOException {
        int count = in.readInt();
        check(count >= least && count <= most);
        return count;
    }

    private static void check(boolean isInRange) throws StreamCorruptedException {
        if (!isInRange) {
            throw new StreamCorruptedException("a number is out of range");
        }
    }
}
