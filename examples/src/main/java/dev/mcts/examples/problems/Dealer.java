package dev.mcts.examples.problems;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Deals the unseen cards of a game of tricks to four hands, giving nobody a suit that they are known to lack.
 *
 * <p>Dealing at random and starting again at a dead end can take very long late in a game. So a hand gets a card only if the
 * rest can still be dealt, which is so while every group of hands has room for the cards that only it may hold (Hall's
 * theorem). Where suits are lacking, the deals are not all exactly as likely.
 */
public final class Dealer {
    public static final int PLAYERS = 4;

    private static final int GROUPS = 1 << PLAYERS;

    private Dealer() {}

    /** Returns the bit by which {@link #deal} knows that a player lacks a suit. */
    public static int lacking(int player, int suit) {
        return 1 << (suit * PLAYERS + player);
    }

    /** Takes how many cards each player is to get, and counts that down to 0. */
    public static long[] deal(long cards, int[] room, int lacks, UniformRandomProvider rng) {
        int[] slack = new int[GROUPS];
        for (int group = 1; group < GROUPS && lacks != 0; group++) {
            slack[group] = roomOf(group, room);
            for (int suit = 0; suit < Card.SUITS; suit++) {
                slack[group] -= (holders(suit, lacks) & ~group) == 0 ? Long.bitCount(cards & Card.allOf(suit)) : 0;
            }
        }
        long[] hands = new long[PLAYERS];
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            int holders = holders(Long.numberOfTrailingZeros(rest) / Card.RANKS, lacks);
            int takers = holders;
            for (int group = 1; group < GROUPS && lacks != 0; group++) {
                takers &= slack[group] == 0 && (holders & ~group) != 0 ? ~group : takers;
            }
            int taker = draw(takers, room, rng);
            hands[taker] |= Long.lowestOneBit(rest);
            room[taker]--;
            for (int group = 1; group < GROUPS && lacks != 0; group++) {
                slack[group] -= (holders & ~group) != 0 ? (group >> taker) & 1 : 0;
            }
        }
        return hands;
    }

    private static int holders(int suit, int lacks) {
        return ~(lacks >> (suit * PLAYERS)) & (GROUPS - 1);
    }

    private static int roomOf(int group, int[] room) {
        int total = 0;
        for (int player = 0; player < PLAYERS; player++) {
            total += ((group >> player) & 1) * room[player];
        }
        return total;
    }

    private static int draw(int group, int[] room, UniformRandomProvider rng) {
        int place = rng.nextInt(roomOf(group, room));
        int player = -1;
        while (place >= 0) {
            player++;
            place -= ((group >> player) & 1) * room[player];
        }
        return player;
    }
}
