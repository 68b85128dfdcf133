package dev.mcts.examples.programs.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * A table of comma-separated values. A {@link Number} is written with a decimal point in every locale, and as an empty
 * cell if it is not finite. Anything else is text, and gets a leading apostrophe if a spreadsheet would run it.
 */
public final class CsvTable {
    private static final Pattern FORMULA = Pattern.compile("\\s*[-+=@]|[\\t\\r]");
    // Spreadsheets in many locales split at semicolons.
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");
    private static final MathContext DIGITS = new MathContext(9);

    private final int columns;
    private final StringBuilder lines = new StringBuilder();

    public CsvTable(String... header) {
        columns = header.length;
        row((Object[]) header);
    }

    public CsvTable row(Object... cells) {
        if (cells.length != columns) {
            throw new IllegalArgumentException("a row needs " + columns + " cells, but had " + cells.length);
        }
        lines.append(Arrays.stream(cells).map(CsvTable::cell).collect(joining(",", "", "\n")));
        return this;
    }

    public void write(Path file) throws IOException {
        OutputFiles.write(file, toString());
    }

    @Override
    public String toString() {
        return lines.toString();
    }

    private static String cell(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return Double.isFinite(((Number) value).doubleValue())
                    ? new BigDecimal(value.toString(), DIGITS)
                            .stripTrailingZeros()
                            .toPlainString()
                    : "";
        }
        return value instanceof Number ? value.toString() : text(value.toString());
    }

    /** Returns text as a cell that stays text, in a table split at commas, semicolons or tabs. */
    public static String text(String text) {
        String inert = FORMULA.matcher(text).lookingAt() ? "'" + text : text;
        return NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
