package dev.mcts.go.sgf;

import dev.mcts.go.sgf.Property.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns text into trees without recursion, since some servers nest every move in a variation of its own. Nodes are
 * immutable, so each waits on a stack until its tree closes and is then built from the last one backwards.
 */
final class SgfParser {
    static final Pattern GAME_START = Pattern.compile("\\((?=[\\s\\h]*+(;|[a-z]*+[A-Z][A-Za-z]*+[\\s\\h]*+\\[))");
    private static final int MOST_SHARED = 4096;

    private record OpenNode(List<Property> properties, int line, int column) {}

    /** A tree whose closing parenthesis has not come: where its nodes and its finished variations start. */
    private record OpenTree(int firstNode, int firstVariation) {}

    private final String text;
    private final String advice;
    private final List<OpenNode> nodes = new ArrayList<>();
    private final List<SgfNode> finished = new ArrayList<>();
    private final Deque<OpenTree> trees = new ArrayDeque<>();

    /** Most nodes are one of a few hundred moves, so equal ones share their properties. */
    private final Map<String, List<Property>> shared = new HashMap<>();

    private int at;
    private int nodeCount;
    private int treeCount;
    private int valueCount;

    // Lines are counted up to this index, which only moves forward.
    private int counted;
    private int line = 1;
    private int lineStart;

    /** The advice is added to the message of a syntax error. */
    SgfParser(String text, String advice) {
        this.text = text;
        this.advice = advice;
    }

    List<SgfNode> games() {
        Matcher start = GAME_START.matcher(text);
        while (start.find(at)) {
            at = start.start();
            game();
        }
        if (finished.isEmpty()) {
            throw syntaxError(text.length(), "found no game, which starts with \"(;\"");
        }
        return List.copyOf(finished);
    }

    private void game() {
        do {
            skipFiller();
            if (at == text.length()) {
                closeTree();
            } else if (text.charAt(at) == ')') {
                at++;
                closeTree();
            } else if (text.charAt(at) == '(') {
                treeCount = oneMore(treeCount, "variations");
                at++;
                trees.push(new OpenTree(nodes.size(), finished.size()));
            } else if (text.charAt(at) != ';' && !isLetter(text.charAt(at))) {
                throw syntaxError(at, "expected a property, ';', '(' or ')', but found " + describe(at));
            } else if (finished.size() > trees.element().firstVariation) {
                throw syntaxError(at, "expected '(' or ')' after a variation, but found " + describe(at));
            } else {
                node();
            }
        } while (!trees.isEmpty());
    }

    private void closeTree() {
        OpenTree tree = trees.pop();
        if (nodes.size() == tree.firstNode) {
            return; // Its variations, if it has any, pass to the tree around it.
        }
        List<SgfNode> variations = finished.subList(tree.firstVariation, finished.size());
        List<SgfNode> children = List.copyOf(variations);
        variations.clear();
        while (nodes.size() > tree.firstNode) {
            OpenNode node = nodes.remove(nodes.size() - 1);
            children = List.of(new SgfNode(node.properties, children, node.line, node.column));
        }
        finished.addAll(children);
    }

    private void node() {
        nodeCount = oneMore(nodeCount, "nodes");
        int start = at;
        at += text.charAt(at) == ';' ? 1 : 0;
        Map<String, List<Value>> values = new LinkedHashMap<>();
        for (skipFiller(); at < text.length() && isLetter(text.charAt(at)); skipFiller()) {
            property(values);
        }
        int column = columnOf(start);
        nodes.add(new OpenNode(share(start, values), line, column));
    }

    private List<Property> share(int start, Map<String, List<Value>> values) {
        return at - start > ";B[aa]\r\n".length() || shared.size() == MOST_SHARED
                ? Property.listOf(values)
                : shared.computeIfAbsent(text.substring(start, at), source -> Property.listOf(values));
    }

    private void property(Map<String, List<Value>> values) {
        int start = at;
        StringBuilder capitals = new StringBuilder();
        for (; at < text.length() && isLetter(text.charAt(at)); at++) {
            if (text.charAt(at) <= 'Z') {
                capitals.append(text.charAt(at));
            }
        }
        if (capitals.isEmpty()) {
            throw syntaxError(start, "the name of a property needs capital letters");
        }
        skipSpace();
        if (at == text.length() || text.charAt(at) != '[') {
            throw syntaxError(at, "expected '[' after the name of a property, but found " + describe(at));
        }
        String name = capitals.toString();
        for (; at < text.length() && text.charAt(at) == '['; skipSpace()) {
            Value value = value(name);
            if (!Property.describesFile(name)) {
                values.computeIfAbsent(name, absent -> new ArrayList<>()).add(value);
            }
        }
    }

    private Value value(String name) {
        valueCount = oneMore(valueCount, "values");
        int start = at++;
        StringBuilder value = new StringBuilder();
        int colon = -1;
        while (at < text.length() && text.charAt(at) != ']') {
            boolean escaped = text.charAt(at) == '\\' && at + 1 < text.length();
            at += escaped ? 1 : 0;
            int lineBreak = Property.lineBreakLength(text, at);
            if (lineBreak == 0) {
                colon = colon < 0 && !escaped && text.charAt(at) == ':' ? value.length() : colon;
                value.append(Property.spaced(text.charAt(at)));
            } else if (!escaped) {
                value.append(Property.lineBreakIn(name));
            }
            at += Math.max(1, lineBreak);
        }
        if (at++ == text.length()) {
            throw syntaxError(start, "this value has no closing ']'");
        }
        return colon >= 0 && Property.isComposed(name)
                ? new Value(value.substring(0, colon), value.substring(colon + 1))
                : new Value(value.toString(), null);
    }

    private void skipSpace() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
    }

    /** Also skips the lines of dashes and the like that some files have between their properties. */
    private void skipFiller() {
        while (at < text.length() && (isSpace(text.charAt(at)) || "-=_*~".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    private static boolean isLetter(char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    }

    private int oneMore(int count, String things) {
        if (count == Sgf.MAX_ITEMS) {
            throw error(at, "there are more than " + Sgf.MAX_ITEMS + " " + things + ", which is the limit");
        }
        return count + 1;
    }

    private String describe(int index) {
        return index == text.length() ? "the end of the text" : "'" + Character.toString(text.codePointAt(index)) + "'";
    }

    /** Returns the column of an index, and moves {@link #line} on to it. */
    private int columnOf(int index) {
        while (counted < index) {
            int lineBreak = Property.lineBreakLength(text, counted);
            counted += Math.max(1, lineBreak);
            if (lineBreak > 0) {
                line++;
                lineStart = counted;
            }
        }
        return index - lineStart + 1;
    }

    private SgfException syntaxError(int index, String message) {
        return error(index, message + advice);
    }

    private SgfException error(int index, String message) {
        int column = columnOf(index);
        return new SgfException(line, column, message);
    }
}
