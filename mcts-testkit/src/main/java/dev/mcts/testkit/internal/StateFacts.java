package dev.mcts.testkit.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * All that a problem says about one state without taking a step.
 *
 * @param actions the listed actions, in a form that can be compared
 * @param answers the other answers, by the name of the method
 */
record StateFacts(boolean terminal, List<Object> actions, Map<String, Object> answers) {
    /** Returns the name of a method whose answers differ, followed by both answers. */
    String difference(StateFacts other) {
        if (terminal != other.terminal) {
            return contrast("isTerminal", terminal, other.terminal);
        }
        return answers.entrySet().stream()
                .filter(answer -> !answer.getValue().equals(other.answers.get(answer.getKey())))
                .map(answer ->
                        contrast(answer.getKey(), answer.getValue(), Text.of(other.answers.get(answer.getKey()))))
                .findFirst()
                .orElseGet(() -> contrast("actions", actions, other.actions));
    }

    /** Returns the law that a difference breaks: one about actions if only they are at fault, or else the one given. */
    Law lawBrokenBy(StateFacts other, Law otherwise) {
        if (terminal != other.terminal || !answers.equals(other.answers)) {
            return otherwise;
        } else if (new HashSet<>(actions).equals(new HashSet<>(other.actions))) {
            return Law.STABLE_ORDER;
        }
        return Fingerprint.of(actions) == Fingerprint.of(other.actions) ? Law.VALUE_EQUALITY : otherwise;
    }

    private static String contrast(String method, Object first, Object second) {
        return method + " gave " + Text.of(first) + " and then " + Text.of(second);
    }
}
