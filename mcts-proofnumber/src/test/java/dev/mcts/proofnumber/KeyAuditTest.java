package dev.mcts.proofnumber;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.Budget;
import dev.mcts.api.ModelException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeyAuditTest {
    private static final Budget PLENTY = Budget.simulations(1_000_000);

    @ParameterizedTest
    @EnumSource
    void refusesAWeakKeyThenAndLater(Algorithm algorithm) {
        List<ToLongFunction<ConnectFour.Board>> keys =
                List.of(board -> 7, ConnectFour.Board::moved, board -> ConnectFour.key(board) % 1021);
        for (var key : keys) {
            var solver = ProofSearch.builder().algorithm(algorithm).build(new ConnectFour(4, 4), key);
            for (Budget budget : List.of(PLENTY, Budget.simulations(0))) {
                assertThatThrownBy(() -> solver.solve(ConnectFour.EMPTY, budget))
                        .isInstanceOf(ModelException.class)
                        .hasMessageContaining("key is too weak");
            }
        }
    }

    @Test
    void findsOutAPerfect32BitHashThatIsSpreadOver64Bits() {
        assertThatThrownBy(() -> audit(1 << 18, state -> hash(hash(state) >>> 32)))
                .isInstanceOf(ModelException.class);
    }

    @Test
    void findsCollisionsThatBeginAfterTheSampleIsFull() {
        assertThatThrownBy(() -> audit(600_100, state -> hash(state % 600_000))).isInstanceOf(ModelException.class);
    }

    @Test
    void acceptsAGood64BitHash() {
        assertThatCode(() -> audit(600_000, KeyAuditTest::hash)).doesNotThrowAnyException();
    }

    private static void audit(int states, LongUnaryOperator key) {
        KeyAudit<Long> audit = new KeyAudit<>(Long::equals);
        for (long state = 0; state < states; state++) {
            audit.check(key.applyAsLong(state), state);
        }
    }

    private static long hash(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
