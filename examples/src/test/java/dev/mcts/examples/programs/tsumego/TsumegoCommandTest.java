package dev.mcts.examples.programs.tsumego;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TsumegoCommandTest {
    private static final String STRAIGHT_THREE = "SZ[9]AW[da][ab:db]AB[ea:eb][ac:ec]";
    private static final String MARKED = "(;" + STRAIGHT_THREE + "MA[bb]PL[B])";
    private static final String OPEN = "(;SZ[19]AW[da][ab:db]AB[eb][ac:dc]MA[bb]PL[B])";

    private final Path folder;

    TsumegoCommandTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void drawsTheAnswer() throws IOException {
        assertThat(Run.output("tsumego", file("three.sgf", MARKED), "--all-moves", "--check"))
                .contains("Black to kill B8, 3 empty points", "  9 . 1 . O X", "  8 O(O)O O X")
                .contains("Win: B9 kills", "Main line: B B9", "Correct moves: B9", "the checker accepts");
    }

    @Test
    void goesOnPastBadFiles() throws IOException {
        Run run = Run.of(
                "tsumego",
                "--tsv",
                folder.resolve("missing.sgf").toString(),
                file("cut.sgf", "(;SZ[9]AB[aa"),
                file("empty-mark.sgf", "(;" + STRAIGHT_THREE + "MA[aa])"),
                file("three.sgf", MARKED));
        assertThat(run.status()).isEqualTo(2);
        assertThat(answers(run)).containsExactly("error -", "error -", "error -", "win B9");
        assertThat(run.err()).hasLineCount(3).contains("no such file", "there is none on A9");
    }

    @Test
    void announcesEachGuess() throws IOException {
        Run run = Run.of("tsumego", "--tsv", file("bare.sgf", "(;" + STRAIGHT_THREE + ")"));
        assertThat(answers(run)).containsExactly("win B9");
        assertThat(run.err()).contains("no target is marked; guessed", "guessed Black");
    }

    @Test
    void solvesForBothSidesUnlessOneIsNamed() throws IOException {
        String file = file("either.sgf", "(;" + STRAIGHT_THREE + "MA[bb]PL[])");
        assertThat(Run.output("tsumego", file)).contains("B9 kills", "B9 lives");
        assertThat(Run.output("tsumego", "--to-move", "w", file("three.sgf", MARKED)))
                .contains("B9 lives")
                .doesNotContain("kills");
    }

    @Test
    void solvesEveryProblemOfABookThatHoldsThemAsVariations() throws IOException {
        String three = "(;AW[da][ab:db]AB[ea:eb][ac:ec]MA[bb](;B[ba])(;B[aa]))";
        String four = "(;AW[ea][ab:eb]AB[fa:fb][ac:fc]MA[cb])";
        String book =
                file("book.sgf", "(;SZ[9]PL[B](;C[Preface])(;C[Part 1]" + three + four + ")(;PL[W]" + three + "))");
        assertThat(Run.output("tsumego", book).lines().filter(line -> line.startsWith(book)))
                .containsExactly(
                        book + " #1: Black to kill B8, 3 empty points",
                        book + " #2: Black to kill C8, 4 empty points",
                        book + " #3: White to save B8, 3 empty points");
        assertThat(Run.of("tsumego", "--tsv", book).err()).contains("only 1 of the file's 3 problems");
    }

    @Test
    void aRefusalSaysWhatIsMissingOrGuessed() throws IOException {
        assertThat(Run.refusal("tsumego", file("game.sgf", "(;SZ[9];B[ee];W[cc])")))
                .contains("no stones are set up");
        assertThat(Run.refusal("tsumego", "--no-frame", file("open.sgf", OPEN.replace("MA[bb]", ""))))
                .contains("no wall encloses", "is a guess");
    }

    @Test
    void aRowNamesItsFileAsGivenUnlessThatIsUnsafe() throws IOException {
        String plain = file("Cho, 12; it's easy.sgf", MARKED);
        assertThat(Run.output("tsumego", "--tsv", plain)).startsWith(plain + "\twin\t");
        assertThat(Run.of("tsumego", "--tsv", "=1+1", "a,=1+1").out().lines())
                .containsExactly("'=1+1\terror\t-\t0\t0", "\"a,=1+1\"\terror\t-\t0\t0");
    }

    @Test
    void framesAnOpenProblemAndSaysSo() throws IOException {
        String file = file("open.sgf", OPEN);
        assertThat(Run.output("tsumego", file)).contains("the problem is open", "Win: B19 kills");
        assertThat(Run.output("tsumego", "--margin", "1", file)).contains("the problem is open", "Win: B19 kills");
        assertThat(Run.refusal("tsumego", "--no-frame", file)).contains("no wall encloses B18");
        assertThat(Run.output("tsumego", "--region", "A19:D18", file)).contains("favours the defender", "Loss");
    }

    @Test
    void writesSolutionsButNeverOverAProblem() throws IOException {
        String file = file("three.sgf", MARKED);
        Path solved = folder.resolve("solved.sgf");
        Run.output("tsumego", file, "--write", solved.toString());
        assertThat(solved).content().contains("C[Black to kill: win]", ";B[ba]");
        assertThat(Run.refusal("tsumego", file, "--write", file)).contains("would replace");
        assertThat(Path.of(file)).hasContent(MARKED);
    }

    @Test
    void keepsEarlierSolutionsUnlessAllAreSolved() throws IOException {
        String file = file("three.sgf", MARKED);
        String solved = file("solved.sgf", "earlier");
        for (String cause :
                List.of("--seconds=1e-9", folder.resolve("missing.sgf").toString())) {
            Run run = Run.of("tsumego", file, cause, "--write", solved);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("is left as it was");
            assertThat(Path.of(solved)).hasContent("earlier");
        }
    }

    @Test
    void refusesBadOptionsByName() throws IOException {
        String file = file("three.sgf", MARKED);
        for (String option : List.of(
                "--to-move=X",
                "--algorithm=magic",
                "--seconds=-1",
                "--target=Z0",
                "--region=A1",
                "--margin=-1",
                "--ko-threats=-1",
                "--table-megabytes=0")) {
            assertThat(Run.refusal("tsumego", option, file)).contains(option.split("=", -1)[0]);
        }
    }

    @Test
    void theExperimentRunsFourAlgorithmsAndKeepsProofsApart() throws IOException {
        String file = file("either.sgf", "(;" + STRAIGHT_THREE + "MA[bb])");
        Run.output("experiment", "tsumego", "--seconds", "60", "--out", folder.toString(), file);
        assertThat(folder.resolve("tsumego.csv"))
                .content()
                .hasLineCount(9)
                .contains("black,3,proof,pn-star,win", "white,3,disproof,df-pn,win");
        assertThat(folder.resolve("tsumego.png")).isNotEmptyFile();
    }

    private String file(String name, String sgf) throws IOException {
        return Files.writeString(folder.resolve(name), sgf).toString();
    }

    private static List<String> answers(Run run) {
        return run.out()
                .lines()
                .map(line -> line.split("\t", -1))
                .map(fields -> fields[1] + " " + fields[2])
                .toList();
    }
}
