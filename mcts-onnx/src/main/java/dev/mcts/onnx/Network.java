package dev.mcts.onnx;

import static java.util.stream.Collectors.joining;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import dev.mcts.api.ModelException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;

/**
 * A session of ONNX Runtime as a function from rows of floats to rows of floats. Threads share it, each with its own
 * {@link Buffers}. Tensors are only views of those buffers, one for each size of batch, and are closed with the session.
 */
final class Network {
    private static final int FREE = -1;

    /** The most floats in a buffer. A batch that needs more takes several runs. */
    private static final int MOST_FLOATS = 1 << 28;

    private final OrtEnvironment environment;
    private final OrtSession session;
    private final OrtSession.SessionOptions options;
    private final String name;
    private final int fixedRows;
    private final Port input;
    private final List<Port> outputs = new ArrayList<>();

    /** Closing a session during a run would crash the JVM. */
    private final ReadWriteLock lifetime = new ReentrantReadWriteLock();

    private final Set<OnnxTensor> tensors = ConcurrentHashMap.newKeySet();
    private boolean isClosed;

    /**
     * Checks a session's signature, and tries it on zeros, since a file need not declare the shapes of its outputs.
     *
     * @throws IllegalArgumentException if it does not fit
     */
    Network(
            OrtEnvironment environment,
            OrtSession session,
            OrtSession.SessionOptions options,
            String name,
            int[] stateShape,
            List<String> outputNames)
            throws OrtException {
        this.environment = environment;
        this.session = session;
        this.options = options;
        this.name = name;

        Map<String, NodeInfo> inputs = session.getInputInfo();
        if (inputs.size() != 1) {
            throw mismatch("must have one input, but has " + describe(inputs));
        }
        String inputName = inputs.keySet().iterator().next();
        long[] declared = floatShape(inputs, inputName, "input");
        if (!accepts(declared, stateShape)) {
            throw mismatch("has the input " + describe(inputs) + ", but the encoding gives a batch of "
                    + Arrays.toString(stateShape));
        }
        fixedRows = declared[0] > 0 ? Math.toIntExact(declared[0]) : FREE;
        long[] oneState = new long[declared.length];
        Arrays.setAll(oneState, axis -> axis == 0 ? 1 : stateShape[axis - 1]);
        input = new Port(inputName, oneState, oneState, 1);

        for (String output : outputNames) {
            long[] unused = floatShape(session.getOutputInfo(), output, "output");
        }
        int rows = fixedRows == FREE ? 2 : fixedRows;
        List<long[]> shapes = outputShapes(outputNames, rows);
        List<long[]> shapesOfOne = fixedRows == FREE ? outputShapes(outputNames, 1) : shapes;
        for (int index = 0; index < outputNames.size(); index++) {
            long[] shape = shapes.get(index);
            if (rows > 1 && (shape.length == 0 || shape[0] != rows)) {
                throw mismatch("must put the batch first, but its output \"" + outputNames.get(index)
                        + "\" has the shape " + Arrays.toString(shape) + " for a batch of " + rows);
            }
            outputs.add(new Port(outputNames.get(index), shapesOfOne.get(index), shape, rows));
        }
    }

    /** Returns the most rows that one run takes. */
    int mostRows() {
        int widest = outputs.stream().mapToInt(Port::width).reduce(input.width, Math::max);
        return fixedRows == FREE ? MOST_FLOATS / widest : fixedRows;
    }

    /** Returns the floats in a row of an output, by its place in the constructor's list. */
    int width(int output) {
        return outputs.get(output).width;
    }

    /** Returns buffers for so many rows, up to {@link #mostRows}. */
    Buffers newBuffers(int rows) {
        int capacity = fixedRows == FREE ? rows : fixedRows;
        return new Buffers(
                capacity,
                input.allocate(capacity),
                outputs.stream().map(output -> output.allocate(capacity)).toList(),
                new HashMap<>());
    }

    /** Fills the first rows of the outputs. A fixed batch is made up with whatever the other rows hold. */
    void run(Buffers buffers, int usedRows) {
        int rows = fixedRows == FREE ? usedRows : fixedRows;
        lifetime.readLock().lock();
        try {
            if (isClosed) {
                throw new IllegalStateException(name + " was closed during a search");
            }
            Views views = buffers.views.get(rows);
            if (views == null) {
                views = newViews(buffers, rows);
                buffers.views.put(rows, views);
            }
            session.run(views.inputs, views.outputs).close();
        } catch (OrtException cause) {
            ModelException fault =
                    new ModelException(name + " failed on a batch of " + rows + ": " + cause.getMessage());
            fault.initCause(cause);
            throw fault;
        } finally {
            lifetime.readLock().unlock();
        }
    }

    /** Closes the tensors of buffers that will not be used again, so that the garbage collector can free those. */
    void release(Buffers buffers) {
        for (Views views : buffers.views.values()) {
            Stream.concat(views.inputs.values().stream(), views.outputs.values().stream())
                    .forEach(this::release);
        }
    }

    private void release(OnnxTensor tensor) {
        if (tensors.remove(tensor)) {
            tensor.close();
        }
    }

    /** Waits for the runs under way, and frees the session. */
    void close() {
        lifetime.writeLock().lock();
        try {
            if (!isClosed) {
                isClosed = true;
                tensors.forEach(this::release);
                session.close();
                // They hold the libraries of custom operators, so they must outlive the session.
                options.close();
            }
        } catch (OrtException cause) {
            throw new IllegalStateException("could not close " + name, cause);
        } finally {
            lifetime.writeLock().unlock();
        }
    }

    IllegalArgumentException mismatch(String fault) {
        return new IllegalArgumentException(name + " " + fault);
    }

    private Views newViews(Buffers buffers, int rows) throws OrtException {
        Map<String, OnnxTensor> results = new HashMap<>();
        for (int index = 0; index < outputs.size(); index++) {
            Port output = outputs.get(index);
            results.put(output.name, kept(output.view(buffers.outputs.get(index), rows)));
        }
        return new Views(Map.of(input.name, kept(input.view(buffers.input, rows))), results);
    }

    private OnnxTensor kept(OnnxTensor tensor) {
        tensors.add(tensor);
        return tensor;
    }

    private List<long[]> outputShapes(List<String> names, int rows) {
        try (OnnxTensor zeros = input.view(input.allocate(rows), rows);
                OrtSession.Result result = session.run(Map.of(input.name, zeros), Set.copyOf(names))) {
            return names.stream()
                    .map(output ->
                            ((TensorInfo) result.get(output).orElseThrow().getInfo()).getShape())
                    .toList();
        } catch (OrtException cause) {
            throw new IllegalArgumentException(
                    name + " failed on zeros of the shape " + Arrays.toString(input.shape(rows)) + ": "
                            + cause.getMessage(),
                    cause);
        }
    }

    private long[] floatShape(Map<String, NodeInfo> nodes, String wanted, String role) {
        NodeInfo node = nodes.get(wanted);
        if (node == null) {
            throw mismatch("has no " + role + " \"" + wanted + "\". It has " + describe(nodes));
        }
        if (!(node.getInfo() instanceof TensorInfo tensor && tensor.type == OnnxJavaType.FLOAT)) {
            throw mismatch("must have 32-bit floats in its " + role + " " + describe(node));
        }
        return tensor.getShape();
    }

    private static boolean accepts(long[] declared, int[] stateShape) {
        boolean fits = declared.length == 1 + stateShape.length;
        for (int axis = 1; fits && axis < declared.length; axis++) {
            fits = declared[axis] == FREE || declared[axis] == stateShape[axis - 1];
        }
        return fits;
    }

    private static String describe(Map<String, NodeInfo> nodes) {
        return nodes.isEmpty()
                ? "none"
                : nodes.values().stream().map(Network::describe).collect(joining(", "));
    }

    private static String describe(NodeInfo node) {
        return "\"" + node.getName() + "\" "
                + (node.getInfo() instanceof TensorInfo tensor
                        ? tensor.type + Arrays.toString(tensor.getShape()).replace("-1", "?")
                        : node.getInfo());
    }

    /** Room outside the heap for a batch. The garbage collector frees it once its views are closed. */
    record Buffers(int rows, FloatBuffer input, List<FloatBuffer> outputs, Map<Integer, Views> views) {}

    /** The first rows of buffers, by the names that the network has for them. */
    record Views(Map<String, OnnxTensor> inputs, Map<String, OnnxTensor> outputs) {}

    /** The input or an output. */
    private final class Port {
        final String name;
        final int width;

        /** Kept apart because a network that ends in {@code squeeze()} drops the batch axis when its length is 1. */
        private final long[] shapeOfOne;

        private final long[] shapeOfMany;

        Port(String name, long[] shapeOfOne, long[] shapeOfMany, int many) {
            this.name = name;
            this.shapeOfOne = shapeOfOne;
            this.shapeOfMany = shapeOfMany;
            width = Math.toIntExact(Arrays.stream(shapeOfMany).reduce(1, Math::multiplyExact) / many);
        }

        long[] shape(int rows) {
            if (rows == 1) {
                return shapeOfOne;
            }
            long[] shape = shapeOfMany.clone();
            shape[0] = rows;
            return shape;
        }

        int width() {
            return width;
        }

        FloatBuffer allocate(int rows) {
            return ByteBuffer.allocateDirect(Math.toIntExact((long) Float.BYTES * rows * width))
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer();
        }

        OnnxTensor view(FloatBuffer buffer, int rows) throws OrtException {
            return OnnxTensor.createTensor(environment, buffer.slice(0, rows * width), shape(rows));
        }
    }
}
