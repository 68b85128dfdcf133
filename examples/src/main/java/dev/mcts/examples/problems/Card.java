package dev.mcts.examples.problems;

import java.util.List;
import java.util.stream.IntStream;

/** A playing card. A set of cards is a {@code long} of their {@link #bit}s. */
public record Card(int suit, int rank) {
    public static final int SUITS = 4;
    public static final int RANKS = 13;

    private static final List<Card> DECK = IntStream.range(0, SUITS * RANKS)
            .mapToObj(index -> new Card(index / RANKS, index % RANKS))
            .toList();

    /** Returns the cards of a set, by suit and then by rank. */
    public static List<Card> listOf(long cards) {
        Card[] list = new Card[Long.bitCount(cards)];
        long rest = cards;
        for (int index = 0; rest != 0; index++, rest &= rest - 1) {
            list[index] = DECK.get(Long.numberOfTrailingZeros(rest));
        }
        return List.of(list);
    }

    public static long allOf(int suit) {
        return ((1L << RANKS) - 1) << (suit * RANKS);
    }

    public long bit() {
        return 1L << (suit * RANKS + rank);
    }

    /** Returns the rank and the suit, as in {@code QS} or {@code 10H}. */
    @Override
    public String toString() {
        return (rank < 9 ? String.valueOf(rank + 2) : "JQKA".substring(rank - 9, rank - 8)) + "CDSH".charAt(suit);
    }
}
