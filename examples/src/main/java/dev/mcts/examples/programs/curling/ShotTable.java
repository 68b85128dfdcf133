package dev.mcts.examples.programs.curling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mcts.curling.Position;
import dev.mcts.curling.Shot;
import dev.mcts.examples.programs.cli.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads shots from a table, whose columns may come in any order and among others, and which may have a title. */
final class ShotTable {
    private static final List<String> COLUMNS = List.of("id", "shot", "vx", "vy", "turn", "before");
    private static final String DELIMITERS = "\t;,";
    private static final Pattern LINE = Pattern.compile("[^\\r\\n]+");
    private static final int MAX_MEGABYTES = 64;

    record Row(String id, Position before, Shot shot) {}

    private final List<String> header;

    private ShotTable(List<String> names) {
        header = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        for (String column : COLUMNS) {
            if (!header.contains(column)) {
                throw new IllegalArgumentException("the header has no column '" + column + "'; it needs " + COLUMNS);
            } else if (header.indexOf(column) != header.lastIndexOf(column)) {
                throw new IllegalArgumentException("the header has the column '" + column + "' twice");
            }
        }
    }

    /** Hands over each row. An {@link IllegalArgumentException} from the consumer is reported as that row's fault. */
    static void read(Path file, Consumer<Row> consumer) throws IOException {
        String text = withoutTitle(text(file));
        CSVFormat format =
                CSVFormat.DEFAULT.builder().setDelimiter(delimiter(text)).get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            var rows = parser.stream()
                    .map(cells -> cells.stream().map(Notation::trim).toList())
                    .filter(cells -> !cells.stream().allMatch(String::isEmpty))
                    .iterator();
            try {
                if (!rows.hasNext()) {
                    throw new BadInputException(file + " is empty; it needs a header with " + COLUMNS);
                }
                var table = new ShotTable(rows.next());
                while (rows.hasNext()) {
                    consumer.accept(table.row(rows.next()));
                }
            } catch (IllegalArgumentException | UncheckedIOException fault) {
                Throwable cause = fault instanceof UncheckedIOException ? requireNonNull(fault.getCause()) : fault;
                throw new BadInputException(
                        file + ", line " + parser.getCurrentLineNumber() + ": " + cause.getMessage(), fault);
            }
        }
    }

    private static String text(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder, not a table");
        }
        // A pipe has no size to ask for.
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(MAX_MEGABYTES << 20));
            if (in.read() >= 0) {
                throw new BadInputException(file + " is larger than " + MAX_MEGABYTES + " MB; split it");
            }
            return UTF_8.newDecoder().decode(bytes).toString().replaceFirst("^\\uFEFF", "");
        } catch (CharacterCodingException notText) {
            throw new BadInputException(file + " is not UTF-8 text; save it as UTF-8", notText);
        }
    }

    /** Empties the lines above the first that names every column, so that the others keep their numbers. */
    private static String withoutTitle(String text) {
        Matcher line = LINE.matcher(text);
        while (line.find()) {
            if (COLUMNS.stream().allMatch(line.group().toLowerCase(Locale.ROOT)::contains)) {
                return "\n".repeat((int) text.substring(0, line.start()).lines().count())
                        + text.substring(line.start());
            }
        }
        return text;
    }

    /** Returns the first delimiter in the header. Later rows would mislead, since lists of stones hold two of them. */
    private static char delimiter(String text) {
        String header = text.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
        return (char) DELIMITERS
                .chars()
                .filter(mark -> header.indexOf(mark) >= 0)
                .findFirst()
                .orElse('\t');
    }

    private Row row(List<String> cells) {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new IllegalArgumentException("the row has more cells than the header; put quotes around the stones");
        }
        return new Row(
                cell(cells, "id"),
                Position.of(Notation.wholeNumber("shot", cell(cells, "shot")), Notation.stones(cell(cells, "before"))),
                Shot.of(
                        Notation.number("vx", cell(cells, "vx")),
                        Notation.number("vy", cell(cells, "vy")),
                        Notation.turn(cell(cells, "turn"))));
    }

    private String cell(List<String> cells, String column) {
        int index = header.indexOf(column);
        if (index >= cells.size()) {
            throw new IllegalArgumentException("the row ends before the column '" + column + "'");
        }
        return cells.get(index);
    }
}
