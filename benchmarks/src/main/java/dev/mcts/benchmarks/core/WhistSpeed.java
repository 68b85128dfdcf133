package dev.mcts.benchmarks.core;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.Card;
import dev.mcts.examples.problems.Dealer;
import dev.mcts.examples.programs.cli.CpuTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Prints the simulations a second of information-set search on Whist, beside those of UCT with the cards open. */
public final class WhistSpeed {
    private static final int ROUNDS = 9;
    private static final int SIMULATIONS_PER_ROUND = 60_000;

    private WhistSpeed() {}

    public static void main(String[] args) {
        for (int ranks : new int[] {7, 13}) {
            Whist whist = new Whist(ranks);
            for (int simulations : new int[] {1_000, 20_000}) {
                double[] hidden = new double[ROUNDS];
                double[] open = new double[ROUNDS];
                for (int round = 0; round < ROUNDS; round++) {
                    UctBuilder builder =
                            Mcts.builder().planner(UCT).reuse(false).seed(round);
                    hidden[round] = rate(whist, builder.build(whist), deal -> whist.view(deal, 0), simulations);
                    open[round] = rate(whist, builder.build(new OpenWhist(whist)), deal -> deal, simulations);
                }
                System.out.format(
                        Locale.ROOT,
                        "%d tricks, %,d simulations a search: hidden %,.0f a second, open %,.0f, ratio %.2f%n",
                        ranks,
                        simulations,
                        median(hidden),
                        median(open),
                        median(hidden) / median(open));
            }
        }
    }

    /** Returns the simulations in a second of this thread's processor time, over the first leads of several deals. */
    private static <R> double rate(
            Whist whist, Planner<R, Card> planner, Function<Whist.Deal, R> root, int simulations) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);
        long done = 0;
        long began = CpuTime.threadNanos();
        while (done < SIMULATIONS_PER_ROUND) {
            done += planner.search(root.apply(whist.start(rng)), Budget.simulations(simulations))
                    .simulations();
        }
        return done * 1e9 / (CpuTime.threadNanos() - began);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** Two pairs play for tricks, with so many cards a suit. Clubs are trumps. */
    private record Whist(int ranks) implements HiddenGame<Whist.Deal, Whist.View, Card> {
        /** Of the open trick it keeps the suit led, the best card and its owner. */
        record Table(int turn, long played, int led, Card best, int leader, int lacks, int evenTricks) {}

        record Deal(Table table, List<Long> hands) {}

        record View(Table table, int player, long hand) {}

        private static final int NO_SUIT = -1;
        /** It stands for the best card of an empty trick, and is never compared. */
        private static final Card NO_CARD = new Card(0, 0);

        @Override
        public int players() {
            return Dealer.PLAYERS;
        }

        @Override
        public Deal start(UniformRandomProvider rng) {
            long[] hands = Dealer.deal(deck(), new int[] {ranks, ranks, ranks, ranks}, 0, rng);
            return new Deal(
                    new Table(0, 0, NO_SUIT, NO_CARD, 0, 0, 0), List.of(hands[0], hands[1], hands[2], hands[3]));
        }

        @Override
        public int player(Deal deal) {
            return deal.table.turn;
        }

        @Override
        public List<Card> actions(Deal deal) {
            long hand = deal.hands.get(deal.table.turn) & ~deal.table.played;
            long following = deal.table.led == NO_SUIT ? 0 : hand & Card.allOf(deal.table.led);
            return Card.listOf(following == 0 ? hand : following);
        }

        @Override
        public Deal next(Deal deal, Card card, UniformRandomProvider rng) {
            return next(deal, card);
        }

        Deal next(Deal deal, Card card) {
            Table old = deal.table;
            int led = old.led == NO_SUIT ? card.suit() : old.led;
            boolean beats = old.led == NO_SUIT
                    || (card.suit() == old.best.suit() ? card.rank() > old.best.rank() : card.suit() == 0);
            int leader = beats ? old.turn : old.leader;
            long played = old.played | card.bit();
            int lacks = old.lacks | (card.suit() == led ? 0 : Dealer.lacking(old.turn, led));
            Table table = Long.bitCount(played) % players() == 0
                    ? new Table(leader, played, NO_SUIT, NO_CARD, 0, lacks, old.evenTricks + 1 - leader % 2)
                    : new Table(
                            (old.turn + 1) % players(),
                            played,
                            led,
                            beats ? card : old.best,
                            leader,
                            lacks,
                            old.evenTricks);
            return new Deal(table, deal.hands);
        }

        @Override
        public boolean isTerminal(Deal deal) {
            return Long.bitCount(deal.table.played) == Card.SUITS * ranks;
        }

        @Override
        public double payoff(Deal deal, int player) {
            return player % 2 == 0 ? deal.table.evenTricks : ranks - deal.table.evenTricks;
        }

        @Override
        public View view(Deal deal, int player) {
            return new View(deal.table, player, deal.hands.get(player) & ~deal.table.played);
        }

        @Override
        public Deal sample(View view, UniformRandomProvider rng) {
            int[] room = new int[players()];
            int onTable = Long.bitCount(view.table.played) % players();
            for (int back = 1; back < players(); back++) {
                room[(view.player + players() - back) % players()] =
                        Long.bitCount(view.hand) - (back <= onTable ? 1 : 0);
            }
            long[] hands = Dealer.deal(deck() & ~view.table.played & ~view.hand, room, view.table.lacks, rng);
            hands[view.player] = view.hand;
            return new Deal(view.table, List.of(hands[0], hands[1], hands[2], hands[3]));
        }

        private long deck() {
            long suit = (1L << ranks) - 1;
            return suit | suit << Card.RANKS | suit << (2 * Card.RANKS) | suit << (3 * Card.RANKS);
        }
    }

    private record OpenWhist(Whist whist) implements Game<Whist.Deal, Card> {
        @Override
        public int players() {
            return whist.players();
        }

        @Override
        public int player(Whist.Deal deal) {
            return whist.player(deal);
        }

        @Override
        public List<Card> actions(Whist.Deal deal) {
            return whist.actions(deal);
        }

        @Override
        public Whist.Deal next(Whist.Deal deal, Card card) {
            return whist.next(deal, card);
        }

        @Override
        public boolean isTerminal(Whist.Deal deal) {
            return whist.isTerminal(deal);
        }

        @Override
        public double payoff(Whist.Deal deal, int player) {
            return whist.payoff(deal, player);
        }
    }
}
