package dev.mcts.go;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mcts.go.internal.feature.Models;
import dev.mcts.go.internal.feature.WeightsText;
import dev.mcts.go.internal.playout.PlayoutWeights;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What has been learned from games: how likely strong players are to choose a move with given features. It drives
 * {@link Playouts#CRAZY}, {@link Playouts#HYBRID} and {@link Knowledge#LEARNED}. A {@link Trainer} makes new weights.
 * Immutable and safe to share; each instance holds about 3 MB of tables, and up to 1 MB more for each processor.
 */
public final class Weights {
    private static final int MAX_BYTES = 8 << 20;

    private final Models models;
    private final List<PlayoutWeights> playouts = new ArrayList<>();
    private int nextPlayout;

    private Weights(Models models) {
        this.models = models;
        playouts.add(new PlayoutWeights(models.playout()));
    }

    /**
     * Returns the weights that come with the library. They were trained on games from Andries Brouwer's database, as
     * collected in Porter Zach's go-db.
     */
    public static Weights standard() {
        return Standard.WEIGHTS;
    }

    /**
     * Returns the weights in a UTF-8 file.
     *
     * @throws IllegalArgumentException if the file is larger than 8 MiB or is not weights; the message names the line
     * @throws IOException if it cannot be read
     */
    public static Weights read(Path file) throws IOException {
        return read(Files.newInputStream(file));
    }

    private static Weights read(InputStream source) throws IOException {
        try (source) {
            byte[] bytes = source.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IllegalArgumentException("weights may take at most " + (MAX_BYTES >> 20) + " MiB");
            }
            return parse(new String(bytes, UTF_8));
        }
    }

    static Weights parse(String text) {
        return new Weights(WeightsText.parse(text));
    }

    /**
     * Returns the text of a file that {@link #read} turns into the same weights.
     *
     * @param comment any number of lines for the top of the file, such as credit for the games
     */
    public String toText(String comment) {
        return WeightsText.format(models, comment);
    }

    Models models() {
        return models;
    }

    synchronized PlayoutWeights playout() {
        return playouts.get(0);
    }

    /**
     * Hands out a copy for each processor in turn. A table that several cores read is slower for each, which costs two
     * threads a few percent of their playouts.
     */
    synchronized PlayoutWeights playoutInTurn() {
        int turn = nextPlayout;
        nextPlayout = (turn + 1) % Runtime.getRuntime().availableProcessors();
        if (turn == playouts.size()) {
            playouts.add(new PlayoutWeights(playout()));
        }
        return playouts.get(turn);
    }

    /** Loads on first use. */
    private static final class Standard {
        static final Weights WEIGHTS = load();

        private static Weights load() {
            try {
                return read(requireNonNull(Weights.class.getResourceAsStream("weights.txt"), "weights.txt"));
            } catch (IOException damaged) {
                throw new UncheckedIOException(damaged);
            }
        }
    }
}
