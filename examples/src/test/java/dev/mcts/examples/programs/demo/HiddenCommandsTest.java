package dev.mcts.examples.programs.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import dev.mcts.examples.problems.Card;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class HiddenCommandsTest {
    @Test
    void aPersonPlaysAWholeDealByTryingEveryCard() {
        String deck = Card.listOf((1L << 52) - 1).stream()
                .map(card -> " " + card.toString().toLowerCase(Locale.ROOT) + "\r\n")
                .collect(Collectors.joining());

        assertThat(typing(deck.repeat(13)))
                .contains("That is not a card that you may play.", "Score, of which the lowest wins: South");
    }

    @Test
    void aPersonMayQuit() {
        assertThat(typing("q\n")).contains("Your hand: ").endsWith("Goodbye." + System.lineSeparator());
    }

    @Test
    void comparesThePlannerWithRandomPlay() {
        assertThat(Run.output("hearts", "--games=2", "--simulations=5")).contains("2 episodes", "UCT", "random");
        assertThat(Run.refusal("hearts", "--games=1")).contains("--games");
    }

    @Test
    void drawsTheRoversBelief() {
        assertThat(Run.output("rock-sample", "--simulations=20")).contains("@.", "A50", "Return ");
        assertThat(Run.refusal("rock-sample", "--episodes=0")).contains("--episodes");
    }

    private static String typing(String input) {
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
        try {
            return Run.output("hearts", "--simulations=5");
        } finally {
            System.setIn(original);
        }
    }
}
