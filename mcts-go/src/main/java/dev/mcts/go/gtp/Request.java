package dev.mcts.go.gtp;

import java.util.List;

/**
 * One line of input.
 *
 * @param id as it was written, or empty
 * @param words the command and its arguments
 * @param isTooLong whether the line passed the limit, so that the words are only its beginning
 */
record Request(String id, List<String> words, boolean isTooLong) {
    static Request parse(String line, boolean isTooLong) {
        List<String> words = line.isBlank() ? List.of() : List.of(line.strip().split(" +"));
        boolean hasId = !words.isEmpty()
                && words.get(0).matches("[0-9]{1,10}")
                && Long.parseLong(words.get(0)) <= Integer.MAX_VALUE;
        return hasId
                ? new Request(words.get(0), words.subList(1, words.size()), isTooLong)
                : new Request("", words, isTooLong);
    }

    boolean isBlank() {
        return id.isEmpty() && words.isEmpty() && !isTooLong;
    }
}
