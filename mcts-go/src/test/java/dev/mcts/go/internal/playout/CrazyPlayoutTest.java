package dev.mcts.go.internal.playout;

import static dev.mcts.go.Positions.board;
import static dev.mcts.go.Positions.name;
import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.WHITE;
import static dev.mcts.go.internal.playout.PlayoutTest.afterWhite;
import static dev.mcts.go.internal.playout.PlayoutTest.firstMoves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.go.Position;
import dev.mcts.go.Positions;
import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.feature.Features;
import dev.mcts.go.internal.feature.Model;
import dev.mcts.go.internal.feature.PlayoutFeatures;
import dev.mcts.go.internal.feature.WeightsText;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrazyPlayoutTest {
    static final PlayoutWeights STANDARD =
            new PlayoutWeights(Positions.standardModels().playout());

    /** Mild enough for every move to be drawn often. */
    private static final Model MILD = WeightsText.parse("""
                    mcts-go-weights 1
                    [playout square]
                    .../.*./... 3
                    [playout stake]
                    extension 0.5
                    capture 2
                    [playout contact]
                    beside 1.5
                    diagonal 0.75
                    [playout rescue]
                    by-extension 3
                    by-capture 5
                    [playout sacrifice]
                    killing-shape 0.25
                    [end]
                    """).playout();

    private static final PlayoutWeights MILD_WEIGHTS = new PlayoutWeights(MILD);

    @ParameterizedTest
    @CsvSource({
        "after a pass, ...../...../..X../...../....., pass",
        "both rescues, ...../.XOX./.OX../...../....., C2",
        "a ko, ...../.XO../X.XO./.XO../....., B3",
        "both self-ataris and an eye, X..X./OO..X/...../OOOO./XXX.., C4"
    })
    void drawsInProportionToTheTrainedStrengthsWithFocusAndEdge(String situation, String rows, String whiteMove) {
        Position position = afterWhite(rows, whiteMove);
        Map<String, Double> strengths = strengths(board(position));
        double total = strengths.values().stream().mapToDouble(s -> s).sum();
        int draws = 20_000;
        Map<String, Long> counts = firstMoves(new CrazyPlayout(MILD_WEIGHTS), position, draws);
        assertThat(counts.keySet()).as(situation).isEqualTo(strengths.keySet());
        double chiSquare = 0;
        for (String move : counts.keySet()) {
            double expected = draws * strengths.get(move) / total;
            chiSquare += Math.pow(counts.get(move) - expected, 2) / expected;
        }
        // With at most 23 degrees of freedom, chance passes this less than once in 10,000.
        assertThat(chiSquare).as(situation).isLessThan(60);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 9, 19})
    void keptWeightsEqualARecountAtAnyMove(int size) {
        CrazyPlayout playout = new HybridPlayout(STANDARD);
        WeightMap recount = new WeightMap(playout.board(), STANDARD);
        for (int seed = 0; seed < 100; seed++) {
            playout.board().load(new Board(size));
            playout.run(seed, 1 + seed * size * size / 50);
            recount.weighAll();
            for (int color = BLACK; color <= WHITE; color++) {
                assertThat(contents(playout.map, color)).isEqualTo(contents(recount, color));
            }
        }
    }

    private static Map<String, Double> strengths(Board board) {
        Features features = new PlayoutFeatures();
        features.prepare(board);
        int[] team = new int[features.groups().size()];
        Map<String, Double> strengths = new HashMap<>();
        for (int i = 0; i < board.emptyCount(); i++) {
            int point = board.empty(i);
            if (board.isLegal(point) && features.offers(board, point)) {
                features.describe(board, point, team);
                double focus = team[PlayoutFeatures.CONTACT] == 0 ? 1 : PlayoutWeights.FOCUS;
                double place = Points.line(point, board.size()) == 1 ? PlayoutWeights.EDGE : 1;
                strengths.put(name(point), MILD.strength(team) * focus * place);
            }
        }
        return strengths;
    }

    /** Returns the total, each point's weight, and where the row sums send some tickets. */
    private static int[] contents(WeightMap map, int color) {
        int total = map.total(color);
        IntStream found =
                IntStream.range(0, total == 0 ? 0 : 64).map(i -> map.find((int) (i * (total - 1L) / 63), color));
        IntStream weights = IntStream.range(0, Points.COUNT).map(point -> map.weight(point, color));
        return IntStream.concat(IntStream.of(total), IntStream.concat(weights, found))
                .toArray();
    }
}
