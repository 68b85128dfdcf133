package dev.mcts.curling;

import static dev.mcts.curling.Curling.STANDARD;
import static dev.mcts.curling.Positions.before;
import static dev.mcts.curling.Positions.difference;
import static dev.mcts.curling.Positions.stone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.curling.internal.physics.EventSimulator;
import dev.mcts.curling.internal.physics.ShotSimulator;
import dev.mcts.curling.internal.physics.SteppingSimulator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SimulatorsTest {
    private final ShotSimulator fast = new EventSimulator(STANDARD.sheetWidth(), null);
    private final ShotSimulator stepping = new SteppingSimulator(STANDARD.sheetWidth());

    /** See the README beside the file for where the outcomes come from. */
    static Stream<String> referenceShots() throws IOException {
        try (var table = SimulatorsTest.class.getResourceAsStream("/reference-shots.tsv")) {
            return new String(table.readAllBytes(), UTF_8).lines().skip(1);
        }
    }

    @ParameterizedTest
    @MethodSource("referenceShots")
    void bothAgreeWithTheOfficialSimulator(String line) {
        String[] row = line.split("\t", -1);
        Position position = Position.of(Integer.parseInt(row[2]), stones(row[6]));
        Shot shot = Shot.of(
                Double.parseDouble(row[3]), Double.parseDouble(row[4]), Turn.valueOf(row[5].toUpperCase(Locale.ROOT)));
        for (ShotSimulator simulator : List.of(fast, stepping)) {
            ShotResult result = play(position, shot, simulator);
            Position after = result.position();
            assertThat(difference(after.stones(), stones(row[7]))).isLessThan(Double.parseDouble(row[11]));
            assertThat(result.isFoul()).isEqualTo(row[8].equals("1"));
            assertThat(after.isOver() ? Integer.toString(after.score()) : "-").isEqualTo(row[9]);
        }
    }

    /** Chains of impacts magnify the stepping simulator's late contacts, so only quantiles can be bounded. */
    @Test
    void theyAgreeOnCrowdedSheets() {
        var rng = Positions.rng(1);
        double[] differences = IntStream.range(0, 200)
                .mapToDouble(trial -> {
                    Position position = Positions.random(8 + trial % 8, rng);
                    Shot intended =
                            STANDARD.solve(position, STANDARD.actions(position).sample(rng));
                    Shot shot = Noise.STANDARD.perturb(intended, rng);
                    return difference(
                            play(position, shot, fast).position().stones(),
                            play(position, shot, stepping).position().stones());
                })
                .sorted()
                .toArray();
        assertThat(differences[100]).isLessThan(0.005);
        assertThat(differences[180]).isLessThan(0.05);
    }

    @Test
    void everyShotLeavesAPossiblePositionWithNoOverlap() {
        var rng = Positions.rng(2);
        for (int end = 0; end < 2_000; end++) {
            List<Stone> stones = Positions.random(16, rng).stones();
            double closest = Double.POSITIVE_INFINITY;
            for (Stone one : stones) {
                for (Stone other : stones) {
                    closest = one.equals(other) ? closest : Math.min(closest, Positions.distance(one, other));
                }
            }
            assertThat(closest).isGreaterThan(2 * Sheet.STONE_RADIUS - 2e-4);
            assertThat(Position.of(16, stones).stones()).allMatch(stone -> Math.abs(stone.x()) < 2.23);
        }
    }

    @Test
    void aStoneThatWasOutOnTheWayHitsNothing() {
        Position position = before(5, stone(0, 2.15, 0));
        Shot wide = ShotSolver.draw(2.15, Sheet.TEE_LINE + 0.1, Turn.CCW).orElseThrow();
        assertThat(STANDARD.execute(position, wide).position().stones()).isEqualTo(position.stones());
        assertThat(Curling.builder()
                        .sheetWidth(6)
                        .build()
                        .execute(position, wide)
                        .position()
                        .stones())
                .hasSize(2)
                .doesNotContainAnyElementsOf(position.stones());
    }

    @Test
    void aBlowPassesDownARowOfStonesThatOverlap() {
        List<Stone> row = new ArrayList<>();
        for (int slot = 0; slot < 15; slot++) {
            row.add(stone(slot, 0, -4 + 0.285 * slot));
        }
        Shot shot = ShotSolver.strike(row.get(0), 0, 3.9, Turn.CW).orElseThrow();
        assertThat(Positions.slots(
                        play(Position.of(15, row), shot, fast).position().stones()))
                .hasSize(15)
                .doesNotContain(14);
    }

    @Test
    void shotsInAnyDirectionAtAnySpeedEnd() {
        for (double speed : new double[] {1e-9, 1e-4, 0.01, 1, Shot.MAX_SPEED - 1e-9}) {
            for (int degrees = 0; degrees < 360; degrees += 15) {
                double heading = Math.toRadians(degrees);
                Shot shot = Shot.of(speed * Math.cos(heading), speed * Math.sin(heading), Turn.CW);
                assertThat(play(Position.START, shot, fast).position()).isEqualTo(before(1));
            }
        }
    }

    @Test
    void pathsRunFromWhereStonesWereToWhereTheyEnd() {
        Position position = before(5, stone(0, 0, 0), stone(1, -1.5, 0));
        Shot shot = ShotSolver.strike(stone(0, 0, 0), 0.1, 3, Turn.CW).orElseThrow();
        List<List<Stone>> paths = STANDARD.paths(position, shot);
        List<Stone> struck = paths.get(0);
        List<Stone> thrown = paths.get(1);

        assertThat(paths).hasSize(2);
        assertThat(Positions.distance(struck.get(0), stone(0, 0, 0))).isLessThan(1e-9);
        assertThat(struck.get(struck.size() - 1).y()).isBetween(40.379, 40.5);
        assertThat(Positions.distance(thrown.get(0), new Stone(5, 0, 0))).isLessThan(1e-9);
        assertThat(STANDARD.execute(position, shot).position().stones()).contains(thrown.get(thrown.size() - 1));
    }

    private static ShotResult play(Position position, Shot shot, ShotSimulator simulator) {
        var after = new MutablePosition();
        boolean foul = STANDARD.rules.play(position.layout, shot.release(), simulator, after);
        return new ShotResult(new Position(after), foul);
    }

    private static List<Stone> stones(String text) {
        return Arrays.stream(text.split(";", -1))
                .filter(stone -> !stone.equals("-"))
                .map(stone -> stone.split("[:,]", -1))
                .map(parts -> new Stone(
                        Integer.parseInt(parts[0]), Double.parseDouble(parts[1]), Double.parseDouble(parts[2])))
                .toList();
    }
}
