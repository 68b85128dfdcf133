package dev.mcts.examples.problems;

import dev.mcts.api.HiddenGame;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One deal of Hearts, without passing cards. The two of clubs leads, players follow suit if they can, and the highest card of
 * the suit led takes the trick. Each heart costs a point and the queen of spades 13, but one who takes all 26 gives them to
 * each of the others. Hearts are not led until one has fallen, and no points fall on the first trick, unless there is no choice.
 */
public final class Hearts implements HiddenGame<Hearts.Deal, Hearts.View, Card> {
    /**
     * What everyone sees.
     *
     * @param lacks the suits that each player has failed to follow, as {@link Dealer#lacking} bits
     */
    public record Table(int turn, long played, List<Card> trick, int lacks, List<Integer> points) {}

    /** The state: the table, and the cards that each player was dealt. */
    public record Deal(Table table, List<Long> hands) {}

    /** What one player knows: the table, and the cards that they still hold. */
    public record View(Table table, int player, long hand) {}

    private static final int PLAYERS = Dealer.PLAYERS;
    private static final int ALL_POINTS = 26;
    private static final long DECK = (1L << (Card.SUITS * Card.RANKS)) - 1;
    private static final long TWO_OF_CLUBS = new Card(0, 0).bit();
    private static final long QUEEN_OF_SPADES = new Card(2, 10).bit();
    private static final long HEARTS = Card.allOf(3);

    @Override
    public int players() {
        return PLAYERS;
    }

    @Override
    public Deal start(UniformRandomProvider rng) {
        long[] hands = Dealer.deal(DECK, new int[] {13, 13, 13, 13}, 0, rng);
        int leader = 0;
        while ((hands[leader] & TWO_OF_CLUBS) == 0) {
            leader++;
        }
        return new Deal(
                new Table(leader, 0, List.of(), 0, List.of(0, 0, 0, 0)),
                List.of(hands[0], hands[1], hands[2], hands[3]));
    }

    @Override
    public int player(Deal deal) {
        return deal.table.turn;
    }

    @Override
    public List<Card> actions(Deal deal) {
        Table table = deal.table;
        long hand = deal.hands.get(table.turn) & ~table.played;
        if (table.trick.isEmpty()) {
            return Card.listOf(
                    prefer(hand, table.played == 0 ? TWO_OF_CLUBS : (table.played & HEARTS) == 0 ? ~HEARTS : DECK));
        }
        long legal = prefer(hand, Card.allOf(table.trick.get(0).suit()));
        return Card.listOf(Long.bitCount(table.played) < PLAYERS ? prefer(legal, ~(HEARTS | QUEEN_OF_SPADES)) : legal);
    }

    @Override
    public Deal next(Deal deal, Card card, UniformRandomProvider rng) {
        Table table = deal.table;
        List<Card> trick = new ArrayList<>(table.trick);
        trick.add(card);
        int led = trick.get(0).suit();
        int lacks = table.lacks | (card.suit() == led ? 0 : Dealer.lacking(table.turn, led));
        long played = table.played | card.bit();
        int following = (table.turn + 1) % PLAYERS;
        if (trick.size() < PLAYERS) {
            return new Deal(new Table(following, played, List.copyOf(trick), lacks, table.points), deal.hands);
        }
        int best = 0;
        long taken = 0;
        for (int place = 0; place < PLAYERS; place++) {
            Card own = trick.get(place);
            best = own.suit() == led && own.rank() > trick.get(best).rank() ? place : best;
            taken |= own.bit();
        }
        int winner = (following + best) % PLAYERS;
        List<Integer> points = new ArrayList<>(table.points);
        points.set(
                winner, points.get(winner) + Long.bitCount(taken & HEARTS) + ((taken & QUEEN_OF_SPADES) == 0 ? 0 : 13));
        return new Deal(new Table(winner, played, List.of(), lacks, List.copyOf(points)), deal.hands);
    }

    @Override
    public boolean isTerminal(Deal deal) {
        return deal.table.played == DECK;
    }

    /** Returns a player's points, negated, since fewer are better. */
    @Override
    public double payoff(Deal deal, int player) {
        int own = deal.table.points.get(player);
        return -(deal.table.points.contains(ALL_POINTS) ? ALL_POINTS - own : own);
    }

    @Override
    public View view(Deal deal, int player) {
        return new View(deal.table, player, deal.hands.get(player) & ~deal.table.played);
    }

    @Override
    public Deal sample(View view, UniformRandomProvider rng) {
        Table table = view.table;
        int[] room = new int[PLAYERS];
        for (int back = 1; back < PLAYERS; back++) {
            boolean hasPlayed = back <= table.trick.size();
            room[(view.player + PLAYERS - back) % PLAYERS] = Long.bitCount(view.hand) - (hasPlayed ? 1 : 0);
        }
        long[] hands = Dealer.deal(DECK & ~table.played & ~view.hand, room, table.lacks, rng);
        hands[view.player] = view.hand;
        return new Deal(table, List.of(hands[0], hands[1], hands[2], hands[3]));
    }

    /** Returns the wanted cards of a hand, or the whole hand if it has none. */
    private static long prefer(long hand, long wanted) {
        return (hand & wanted) == 0 ? hand : hand & wanted;
    }
}
