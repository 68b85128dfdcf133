package dev.mcts.examples.programs.learned;

import static dev.mcts.examples.programs.learned.ConnectFourGames.GAME;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.cli.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A position of Connect Four, and the columns that keep its exact value. */
record SolvedPosition(ConnectFourBoard board, Set<Integer> correct) {
    private static final int MOST_MEBIBYTES = 16;

    boolean allowsMistake() {
        return correct.size() < GAME.actions(board).size();
    }

    /** Reads a tab-separated table whose header names {@code moves} and {@code columns}. Other columns are ignored. */
    static List<SolvedPosition> read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder");
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes((MOST_MEBIBYTES << 20) + 1);
        }
        if (bytes.length > MOST_MEBIBYTES << 20) {
            throw new BadInputException(file + " is larger than " + MOST_MEBIBYTES + " MiB, which is the limit");
        }
        String text = new String(bytes, UTF_8).replace("\ufeff", "");
        List<SolvedPosition> positions = new ArrayList<>();
        List<String> header = List.of();
        try (CSVParser table = CSVParser.parse(text, CSVFormat.TDF)) {
            for (CSVRecord row : table) {
                if (!isHeader(header)) {
                    header = row.stream()
                            .map(name -> name.toLowerCase(Locale.ROOT))
                            .toList();
                } else if (!row.stream().allMatch(String::isBlank)) {
                    try {
                        positions.add(parse(cell(row, header, "moves"), cell(row, header, "columns")));
                    } catch (IllegalArgumentException fault) {
                        throw new BadInputException(
                                file + ", line " + table.getCurrentLineNumber() + ": " + fault.getMessage(), fault);
                    }
                }
            }
        }
        if (!isHeader(header)) {
            throw new BadInputException(file + " needs a tab-separated header that names moves and columns, in UTF-8");
        }
        return positions;
    }

    private static boolean isHeader(List<String> row) {
        return row.contains("moves") && row.contains("columns");
    }

    private static String cell(CSVRecord row, List<String> header, String name) {
        if (header.indexOf(name) >= row.size()) {
            throw new IllegalArgumentException(name + " is missing");
        }
        return row.get(header.indexOf(name));
    }

    private static SolvedPosition parse(String moves, String columns) {
        ConnectFourBoard board = GAME.after(moves);
        if (board.isOver()) {
            throw new IllegalArgumentException("the game is over");
        }
        List<String> open = GAME.actions(board).stream().map(String::valueOf).toList();
        List<String> listed = Arrays.asList(columns.split("[,\\s]+", -1));
        if (!open.containsAll(listed)) {
            throw new IllegalArgumentException("columns must list some of " + open + ", but was '" + columns + "'");
        }
        return new SolvedPosition(board, listed.stream().map(Integer::valueOf).collect(Collectors.toSet()));
    }
}
