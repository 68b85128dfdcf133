package dev.mcts.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lays out a {@link Decision} for people to read. */
final class DecisionTable {
    private static final int MAX_ROWS = 20;

    private record Row(String action, String visits, String value, String note) {}

    private DecisionTable() {}

    static <A> String format(Decision<A> decision) {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row("action", "visits", "value", isMixed(decision) ? "  chance" : ""));
        decision.actions().stream().limit(MAX_ROWS).forEach(stats -> rows.add(row(decision, stats)));

        String layout = "\n  %-"
                + rows.stream().mapToInt(row -> row.action.length()).max().orElseThrow()
                + "s  %"
                + rows.stream().mapToInt(row -> row.visits.length()).max().orElseThrow()
                + "s  %"
                + rows.stream().mapToInt(row -> row.value.length()).max().orElseThrow()
                + "s%s";
        StringBuilder text = new StringBuilder(summary(decision));
        for (Row row : rows) {
            text.append(String.format(Locale.ROOT, layout, row.action, row.visits, row.value, row.note));
        }
        if (decision.actions().size() > MAX_ROWS) {
            text.append("\n  and ")
                    .append(count(decision.actions().size() - MAX_ROWS))
                    .append(" more");
        }
        return text.toString();
    }

    private static <A> boolean isMixed(Decision<A> decision) {
        return decision.probability(decision.action()) < 1;
    }

    private static String summary(Decision<?> decision) {
        String ending = switch (decision.stopReason()) {
            case SIMULATIONS, TIME, CONDITION -> "";
            default -> " (" + decision.stopReason().name().toLowerCase(Locale.ROOT) + ")";
        };
        return (isMixed(decision) ? "Drawn action " : "Best action ") + oneLine(decision.action()) + ", value "
                + number(decision.value()) + ", after "
                + count(decision.simulations()) + (decision.simulations() == 1 ? " simulation" : " simulations")
                + ending;
    }

    private static <A> Row row(Decision<A> decision, ActionStats<A> stats) {
        String chance =
                isMixed(decision) ? String.format(Locale.ROOT, "  %6.4f", decision.probability(stats.action())) : "";
        return new Row(
                oneLine(stats.action()),
                count(stats.visits()),
                number(stats.value()),
                chance + (stats.isProven() ? "  proven" : ""));
    }

    private static String oneLine(Object action) {
        return String.valueOf(action).replaceAll("\\R|\\t", " ");
    }

    private static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    private static String number(double value) {
        if (Double.isNaN(value)) {
            return "unknown";
        }
        boolean ordinary = value == 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e12);
        return String.format(Locale.ROOT, ordinary ? "%.4f" : "%.3e", value);
    }
}
