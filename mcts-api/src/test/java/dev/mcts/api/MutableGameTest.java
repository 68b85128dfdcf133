package dev.mcts.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class MutableGameTest {
    private static final UniformRandomProvider RNG = new Random(1)::nextLong;

    /** Players append letters until the word has the given length. A StringBuilder has no {@code equals}. */
    private static class Word implements MutableGame<StringBuilder, Character> {
        final int length;
        int copies;

        Word(int length) {
            this.length = length;
        }

        @Override
        public StringBuilder copy(StringBuilder word) {
            copies++;
            return new StringBuilder(word);
        }

        @Override
        public void play(StringBuilder word, Character letter) {
            word.append(letter);
        }

        @Override
        public int player(StringBuilder word) {
            return word.length() % 2;
        }

        @Override
        public List<Character> actions(StringBuilder word) {
            return List.of('a', 'b');
        }

        @Override
        public boolean isTerminal(StringBuilder word) {
            return word.length() == length;
        }

        @Override
        public double payoff(StringBuilder word, int player) {
            return 0;
        }
    }

    private final StringBuilder live = new StringBuilder("x");

    @Test
    void movesAreMadeOnACopy() {
        assertThat(new Word(5).next(live, 'a')).hasToString("xa");
        assertThat(live).hasToString("x");
    }

    @Test
    void aPlayoutCopiesOnce() {
        Word game = new Word(50);

        assertThat(game.playout(live, RNG)).matches("x[ab]{49}").contains("a", "b");
        assertThat(game.copies).isOne();
        assertThat(live).hasToString("x");
    }

    @Test
    void anEndlessPlayoutGivesUp() {
        assertThat(new Word(-1).playout(live, RNG)).hasSize(10_001);
    }

    @Test
    void statesAreNotValues() {
        assertThat(new Word(5).hasValueStates()).isFalse();
    }

    @Test
    void aCopyThatIsNoCopyIsRefusedBeforeAnyMove() {
        Word same = new Word(5) {
            @Override
            public StringBuilder copy(StringBuilder word) {
                return word;
            }
        };
        Word none = new Word(5) {
            @Override
            public StringBuilder copy(StringBuilder word) {
                return null;
            }
        };

        assertThatThrownBy(() -> same.next(live, 'a'))
                .isInstanceOf(ModelException.class)
                .hasMessage("copy(x) returned its argument.");
        assertThatThrownBy(() -> same.playout(live, RNG)).isInstanceOf(ModelException.class);
        assertThatThrownBy(() -> none.next(live, 'a')).hasMessage("copy(x) returned null.");
        assertThat(live).hasToString("x");
    }
}
