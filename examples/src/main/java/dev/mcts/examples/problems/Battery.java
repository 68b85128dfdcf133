package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Randoms;
import dev.mcts.api.Step;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Trade electricity for a day with a battery that holds four units. Each hour it may buy or sell one, and a tenth of
 * what it sells is lost. The price is a daily curve plus a random surcharge that fades from hour to hour. Charge that
 * is left at midnight is worth nothing.
 */
public final class Battery implements ContinuousMdp<Battery.Market, Battery.Trade> {
    public enum Trade {
        BUY,
        WAIT,
        SELL
    }

    public record Market(int hour, int charge, double surcharge) {}

    public static final Market START = new Market(0, 0, 0);

    private static final int CAPACITY = 4;
    private static final double EFFICIENCY = 0.9;
    private static final double[] USUAL_PRICE = {
        40, 35, 30, 30, 30, 35, 50, 70, 75, 65, 50, 40, 35, 35, 40, 50, 65, 85, 95, 90, 75, 60, 50, 45
    };
    private static final ActionSpace<Trade> WHEN_EMPTY = ActionSpace.of(List.of(Trade.BUY, Trade.WAIT));
    private static final ActionSpace<Trade> WHEN_FULL = ActionSpace.of(List.of(Trade.WAIT, Trade.SELL));
    private static final ActionSpace<Trade> OTHERWISE = ActionSpace.of(List.of(Trade.values()));

    /** Buys in the two troughs of the daily curve and sells at its two peaks, whatever the surcharge. */
    public static Trade timetable(Market market) {
        return switch (market.hour()) {
            case 1, 2, 3, 4, 11, 12, 13, 14 -> market.charge() < CAPACITY ? Trade.BUY : Trade.WAIT;
            case 6, 7, 8, 9, 17, 18, 19, 20 -> market.charge() > 0 ? Trade.SELL : Trade.WAIT;
            default -> Trade.WAIT;
        };
    }

    @Override
    public ActionSpace<Trade> actions(Market market) {
        return market.charge() == 0 ? WHEN_EMPTY : market.charge() == CAPACITY ? WHEN_FULL : OTHERWISE;
    }

    @Override
    public Step<Market> step(Market market, Trade trade, UniformRandomProvider rng) {
        double price = USUAL_PRICE[market.hour()] + market.surcharge();
        double surcharge = Randoms.normal(rng, 0.6 * market.surcharge(), 20);
        int hour = market.hour() + 1;
        return switch (trade) {
            case BUY -> new Step<>(new Market(hour, market.charge() + 1, surcharge), -price);
            case WAIT -> new Step<>(new Market(hour, market.charge(), surcharge), 0);
            case SELL -> new Step<>(new Market(hour, market.charge() - 1, surcharge), EFFICIENCY * price);
        };
    }

    @Override
    public boolean isTerminal(Market market) {
        return market.hour() == USUAL_PRICE.length;
    }

    @Override
    public Box bounds() {
        return Box.of(new double[] {0, -60}, new double[] {CAPACITY, 60});
    }

    @Override
    public double[] coordinates(Market market) {
        return new double[] {market.charge(), market.surcharge()};
    }

    @Override
    public int stage(Market market) {
        return market.hour();
    }
}
