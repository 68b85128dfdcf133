package dev.mcts.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/**
 * Writes ONNX files whose outputs copy columns of the input, so that a test's state spells out what the network says.
 * The field numbers are those of {@code onnx.proto}.
 */
final class TestNetwork {
    static final int FREE = -1;
    static final int FLOAT = 1;
    static final int DOUBLE = 11;

    private static final int INT64 = 7;

    private final Message graph = new Message().text(2, "test");
    private final int type;

    TestNetwork(int type, int... inputShape) {
        this.type = type;
        input("state", inputShape);
    }

    static TestNetwork of(int... inputShape) {
        return new TestNetwork(FLOAT, inputShape);
    }

    TestNetwork input(String name, int... shape) {
        Message axes = new Message();
        for (int length : shape) {
            axes.message(1, length == FREE ? new Message().text(2, "batch") : new Message().number(1, length));
        }
        graph.message(11, tensor(name, new Message().number(1, type).message(2, axes)));
        return this;
    }

    /** Adds an output of the input's columns from {@code from} up to {@code to}. */
    TestNetwork columns(String name, int from, int to) {
        return node(
                name,
                "Slice",
                "state",
                constant(name + "From", from),
                constant(name + "To", to),
                constant(name + "Axis", 1));
    }

    /** Adds an output that an operator computes. */
    TestNetwork node(String name, String operator, String... inputs) {
        Message node = new Message().text(2, name).text(4, operator);
        for (String input : inputs) {
            node.text(1, input);
        }
        graph.message(1, node).message(12, tensor(name, new Message().number(1, type)));
        return this;
    }

    /** Adds a list of integers, and returns its name. */
    String constant(String name, int... values) {
        Message tensor = new Message().number(1, values.length).number(2, INT64).text(8, name);
        for (int value : values) {
            tensor.number(7, value);
        }
        graph.message(5, tensor);
        return name;
    }

    byte[] bytes() {
        return new Message()
                .number(1, 8)
                .message(8, new Message().number(2, 17))
                .message(7, graph)
                .bytes
                .toByteArray();
    }

    private static Message tensor(String name, Message type) {
        return new Message().text(1, name).message(2, new Message().message(1, type));
    }

    private static final class Message {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Message number(int field, long value) {
            varint(8L * field);
            varint(value);
            return this;
        }

        Message text(int field, String text) {
            return delimited(field, text.getBytes(UTF_8));
        }

        Message message(int field, Message message) {
            return delimited(field, message.bytes.toByteArray());
        }

        private Message delimited(int field, byte[] content) {
            varint(8L * field + 2);
            varint(content.length);
            bytes.writeBytes(content);
            return this;
        }

        private void varint(long value) {
            long rest = value;
            for (; rest >>> 7 != 0; rest >>>= 7) {
                bytes.write((int) (rest | 0x80));
            }
            bytes.write((int) rest);
        }
    }
}
