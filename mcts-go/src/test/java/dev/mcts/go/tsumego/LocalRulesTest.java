package dev.mcts.go.tsumego;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class LocalRulesTest {
    @Property(tries = 100, seed = "13", shrinking = ShrinkingMode.OFF)
    void playsAsTheWholeBoardDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Tsumego problem = RandomProblems.withHolesInRegion(RandomProblems.next(random, 6, 24, 44), random);
        Arena arena = problem.arena();
        LocalRules rules = new LocalRules(arena);
        Situation now = rules.start(true, 0);
        Position position = problem.position();
        for (int ply = 0; ply < 50; ply++) {
            Color mover = now.attackerMoves ? Color.BLACK : Color.WHITE;
            List<Integer> moves = rules.moves(now);
            // Without its history the position bars no repetition.
            Position fresh = position.withStones(position.stones(Color.BLACK), position.stones(Color.WHITE))
                    .withToMove(mover);
            for (int point = 0; point < Long.bitCount(arena.all); point++) {
                Vertex vertex = arena.vertex(point);
                boolean legal = problem.region().contains(vertex) && point != now.ko && fresh.isLegal(vertex);
                assertThat(moves.contains(point)).isEqualTo(legal);
                assertThat(moves.indexOf(point)).isEqualTo(List.copyOf(moves).indexOf(point));
            }
            int move = moves.get(random.nextInt(moves.size()));
            now = rules.play(now, move);
            position = position.replay(
                    List.of(new Move(mover, move == LocalRules.PASS ? Vertex.PASS : arena.vertex(move))));
            assertThat(now.attackers).isEqualTo(stones(position, Color.BLACK, arena));
            assertThat(now.defenders).isEqualTo(stones(position, Color.WHITE, arena));
        }
    }

    @Test
    void retakingAKoCostsTheHolderAThreatAndIsBarredToOthers() {
        Arena arena = koArena();
        LocalRules rules = new LocalRules(arena);
        int take = point(arena, "A9");
        int retake = point(arena, "B9");
        Situation taken = rules.play(rules.start(true, -1), take);
        assertThat(rules.moves(taken)).contains(retake);
        Situation retaken = rules.play(taken, retake);
        assertThat(retaken.threats).isZero();
        assertThat(rules.moves(retaken)).doesNotContain(take);
        assertThat(rules.moves(rules.play(rules.play(retaken, LocalRules.PASS), LocalRules.PASS)))
                .contains(take);
    }

    @Test
    void twoPassesRemoveOnlyTheDefendersThreats() {
        LocalRules rules = new LocalRules(koArena());
        assertThat(rules.play(rules.start(true, -3), LocalRules.PASS).threats).isEqualTo(-3);
        assertThat(rules.play(rules.play(rules.start(true, -3), LocalRules.PASS), LocalRules.PASS))
                .isEqualTo(rules.start(true, 0));
        assertThat(rules.play(rules.play(rules.start(true, 3), LocalRules.PASS), LocalRules.PASS))
                .isEqualTo(rules.start(true, 3));
    }

    @Test
    void waitingInAKoIsAPassThatDoesNotCount() {
        Arena arena = koArena();
        LocalRules rules = new LocalRules(arena);
        Situation taken = rules.play(rules.start(true, -1), point(arena, "A9"));
        assertThat(rules.play(taken.with(Waiting.NEVER), LocalRules.PASS).passed)
                .isTrue();
        Situation waited = rules.play(taken.with(Waiting.IN_EVERY_KO), LocalRules.PASS);
        assertThat(waited.passed).isFalse();
        assertThat(rules.play(rules.play(waited, LocalRules.PASS), LocalRules.PASS).threats)
                .isZero();
    }

    private static Arena koArena() {
        return Tsumego.enclosed(Corners.on9x9(". O X\nO X X\nO . X\nX X X"), Vertex.parse("A8"))
                .arena();
    }

    private static int point(Arena arena, String name) {
        return IntStream.range(0, Long.bitCount(arena.all))
                .filter(point -> arena.vertex(point).toString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static long stones(Position position, Color color, Arena arena) {
        return IntStream.range(0, Long.bitCount(arena.all))
                .filter(point -> new Grid(position).holds(arena.vertex(point), color))
                .mapToLong(point -> 1L << point)
                .sum();
    }
}
