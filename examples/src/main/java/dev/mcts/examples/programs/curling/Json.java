package dev.mcts.examples.programs.curling;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A part of a server's message that knows where it is, so that a wrong value is an {@link IllegalArgumentException}
 * that names its field. A null counts as absent.
 */
record Json(JsonNode node, String path) {
    Json get(String field) {
        require(isAbsent() || node.isObject(), "an object");
        return new Json(node.path(field), path.isEmpty() ? field : path + "." + field);
    }

    boolean isAbsent() {
        return node.isMissingNode() || node.isNull();
    }

    List<Json> elements(int min, int max) {
        require(
                node.isArray() && node.size() >= min && node.size() <= max,
                "a list of " + (min == max ? min : min + " to " + max));
        return IntStream.range(0, node.size())
                .mapToObj(index -> new Json(node.get(index), path + "[" + index + "]"))
                .toList();
    }

    /** Returns the text, which must be one of the choices. */
    String oneOf(List<String> choices) {
        require(node.isTextual() && choices.contains(node.textValue()), String.join(" or ", choices));
        return node.textValue();
    }

    double number() {
        require(node.isNumber() && Double.isFinite(node.doubleValue()), "a number");
        return node.doubleValue();
    }

    int integer(int min, int max) {
        require(
                node.canConvertToExactIntegral() && node.doubleValue() >= min && node.doubleValue() <= max,
                min == max ? Integer.toString(min) : "a whole number from " + min + " to " + max);
        return node.intValue();
    }

    boolean flag() {
        require(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    private void require(boolean holds, String expected) {
        if (!holds) {
            throw new IllegalArgumentException((path.isEmpty() ? "it" : path) + " must be " + expected + ", but was "
                    + (node.isMissingNode() ? "missing" : Notation.shortened(node.toString())));
        }
    }
}
