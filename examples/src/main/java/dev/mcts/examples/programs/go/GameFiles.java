package dev.mcts.examples.programs.go;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.go.Position;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfException;
import dev.mcts.go.sgf.SgfNode;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Finds and reads SGF files, and keeps a note of each file or game that cannot be used. */
final class GameFiles {
    private final List<String> skipped = new ArrayList<>();

    /** Returns the files named, and the SGF files at any depth in the folders named, in the order of their names. */
    List<Path> find(List<Path> places) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path place : places) {
            if (Files.readAttributes(place, BasicFileAttributes.class).isDirectory()) {
                files.addAll(search(place));
            } else {
                files.add(place);
            }
        }
        return files;
    }

    /** Shows the end of the main line of each game in a file, unless it has no move to learn or predict. */
    void read(Path file, Consumer<Position> games) {
        List<SgfNode> records;
        try {
            records = Sgf.read(file);
        } catch (IOException | SgfException unreadable) {
            skip(file.toString(), unreadable);
            return;
        }
        for (int index = 0; index < records.size(); index++) {
            String name = records.size() == 1 ? file.toString() : file + ", game " + (index + 1);
            try {
                Position game = Sgf.position(records.get(index));
                if (game.moves().stream().allMatch(move -> move.vertex().isPass())) {
                    skip(name, "no stone is played after the setup");
                } else {
                    games.accept(game);
                }
            } catch (SgfException unplayable) {
                skip(name, unplayable);
            }
        }
    }

    /** Returns a line for each thing that was skipped, with the cause. */
    List<String> skipped() {
        return skipped;
    }

    private List<Path> search(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(folder, EnumSet.of(FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!attributes.isOther()
                        && file.toString().toLowerCase(Locale.ROOT).endsWith(".sgf")) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (file.equals(folder)) {
                    throw failure;
                } else if (!(failure instanceof FileSystemLoopException)) {
                    skip(file.toString(), failure);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        if (files.isEmpty()) {
            throw new BadInputException("there is no .sgf file in " + folder);
        }
        Collections.sort(files);
        return files;
    }

    private void skip(String what, Exception cause) {
        skip(what, cause instanceof FileSystemException ? "it cannot be opened" : String.valueOf(cause.getMessage()));
    }

    private void skip(String what, String why) {
        skipped.add((what + ": " + why).replaceAll("\\p{Cntrl}", " "));
    }
}
