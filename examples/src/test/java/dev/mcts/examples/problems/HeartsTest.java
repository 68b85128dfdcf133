package dev.mcts.examples.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.HiddenGame;
import dev.mcts.examples.problems.Hearts.Deal;
import dev.mcts.examples.problems.Hearts.Table;
import dev.mcts.examples.problems.Hearts.View;
import dev.mcts.testkit.GameAssert;
import dev.mcts.testkit.HiddenGameContract;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class HeartsTest implements HiddenGameContract<Deal, View, Card> {
    private final Hearts hearts = new Hearts();
    private final UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);

    @Override
    public HiddenGame<Deal, View, Card> game() {
        return hearts;
    }

    @Override
    public void configure(GameAssert<Deal> laws) {
        laws.withSteps(52).expectingEndWithin(52);
    }

    @Test
    void samplesCanBePlayedOutAndRespectTheSuitsThatPlayersLack() {
        for (int game = 0; game < 10; game++) {
            Deal deal = hearts.start(rng);
            assertThat(hearts.actions(deal)).hasToString("[2C]");
            while (!hearts.isTerminal(deal)) {
                Deal sample = hearts.sample(hearts.view(deal, hearts.player(deal)), rng);
                for (int player = 0; player < 4; player++) {
                    List<Card> hand = Card.listOf(hearts.view(sample, player).hand());
                    assertThat(hand)
                            .hasSize(Long.bitCount(hearts.view(deal, player).hand()));
                    for (Card card : hand) {
                        assertThat(deal.table().lacks() & Dealer.lacking(player, card.suit()))
                                .isZero();
                    }
                }
                List<Card> legal = hearts.actions(deal);
                deal = hearts.next(deal, legal.get(rng.nextInt(legal.size())), rng);
            }
            assertThat(deal.table().points().stream().mapToInt(points -> points).sum())
                    .isEqualTo(26);
        }
    }

    @Test
    void theHighestCardOfTheSuitLedTakesThePoints() {
        List<Card> trick = List.of(new Card(2, 3), new Card(2, 10), new Card(3, 12));
        Deal deal = new Deal(new Table(0, 1, trick, 0, List.of(0, 0, 0, 0)), List.of(0L, 0L, 0L, 0L));

        Table table = hearts.next(deal, new Card(2, 9), rng).table();

        assertThat(table.turn()).isEqualTo(2);
        assertThat(table.points()).containsExactly(0, 0, 14, 0);
    }

    @Test
    void takingEveryPointGivesThemToTheOthers() {
        Deal end = new Deal(new Table(0, 0, List.of(), 0, List.of(0, 26, 0, 0)), List.of());

        assertThat(IntStream.range(0, 4).mapToDouble(player -> hearts.payoff(end, player)))
                .containsExactly(-26.0, 0.0, -26.0, -26.0);
    }
}
