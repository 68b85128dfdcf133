package dev.mcts.examples.programs.go;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import dev.mcts.go.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
    private static final String GAME = "(;SZ[9];B[ee];W[ec];B[dc];W[];B[dd])";
    private static final String OTHER_GAME = "(;SZ[13]AB[dd][jj];W[dj];B[cj])";

    @TempDir
    Path folder;

    private String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void learnsFromAnUntidyFolderAndCountsWhatItSkips() throws IOException {
        write("games/0-problem.sgf", "(;SZ[9]AB[aa])");
        write("games/a.sgf", GAME);
        write("games/deep/B.SGF", OTHER_GAME + "(;SZ[9];B[aa];W[aa])");
        write("games/deep/copy.sgf", GAME.replace("SZ", "PB[A copy]SZ"));
        write("games/empty.sgf", "");
        write("games/notes.txt", "not a game");
        Run run = Run.of("train", path("games"), "--out", path("new/w.txt"), "--credit", "Club games\n[end]");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("reading 100%", "training 100%");
        assertThat(run.out())
                .contains("1 to learn from, 1 held out; skipped 3 unreadable and 1 repeated")
                .contains("B.SGF, game 2: ", "empty.sgf: ")
                .containsPattern("Tree priors predict \\d+\\.\\d% of 2 held-out moves");
        assertThat(folder.resolve("new/w.txt")).content().contains("// Club games\n// [end]\n");
        assertThat(Weights.read(folder.resolve("new/w.txt")).toText("")).contains("[tree small-board]\nline-");
    }

    @Test
    void neverLearnsFromATestGame() throws IOException {
        write("games/a.sgf", GAME);
        String test = write("games/b.sgf", OTHER_GAME);
        assertThat(Run.output("train", path("games"), "--test", test, "--out", path("w.txt")))
                .contains("1 to learn from, 1 held out; skipped 0 unreadable and 1 repeated");
    }

    @Test
    void refusesWhatItCannotUseAndLosesNothing() throws IOException {
        String game = write("a.sgf", GAME);
        String weights = write("none/w.txt", "earlier");
        assertThat(Run.refusal("train", path("missing"))).contains("no such file or folder");
        assertThat(Run.refusal("train", path("none"))).contains("there is no .sgf file in");
        assertThat(Run.refusal("train", game, "--positions", "0")).contains("positions must be from 1");
        assertThat(Run.refusal("train", game, "--out", game)).contains("would replace the games");
        assertThat(Run.refusal("gtp", "--weights", game)).contains("a.sgf: line 1: weights start with");
        assertThat(Run.refusal("gtp", "--weights", path("missing"))).contains("no such file or folder");
        String broken = write("b.sgf", "(;SZ[9];B[ee");
        assertThat(Run.refusal("train", broken, "--out", weights))
                .contains("no game to learn from", "b.sgf: line 1, column 10: this value has no closing");
        assertThat(Run.refusal("train", write("c.sgf", "(;SZ[9]AB[aa];W[])"), "--out", weights))
                .contains("c.sgf: no stone is played");
        assertThat(Run.refusal("train", game, "--test", broken, "--out", weights))
                .contains("--test has no usable game", "b.sgf");
        assertThat(Run.refusal("train", game, "--test", game, "--out", weights)).contains("beside those of --test");
        assertThat(Path.of(weights)).hasContent("earlier");
        assertThat(Path.of(game)).hasContent(GAME);
    }
}
