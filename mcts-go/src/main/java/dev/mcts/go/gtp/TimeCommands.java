package dev.mcts.go.gtp;

import static dev.mcts.go.gtp.Command.silent;

import dev.mcts.go.Color;
import dev.mcts.go.gtp.Clock.Terms;
import java.util.Map;

/** The commands that set the clocks. */
final class TimeCommands {
    private TimeCommands() {}

    static void addTo(Map<String, Command> commands, EngineState state) {
        commands.put("time_settings", arguments -> {
            Terms terms = canadian(arguments);
            return silent(() -> state.setTime(terms));
        });
        commands.put("kgs-time_settings", arguments -> {
            Terms terms = kgs(arguments);
            return silent(() -> state.setTime(terms));
        });
        commands.put("time_left", arguments -> {
            Color color = arguments.color();
            double seconds = arguments.number();
            int stones = arguments.count();
            return silent(() -> state.clock(color).set(seconds, stones));
        });
    }

    private static Terms kgs(GtpArguments arguments) {
        return switch (arguments.keyword()) {
            case "none" -> Terms.NONE;
            case "absolute" -> new Terms(seconds(arguments), 0, 0, false);
            case "canadian" -> canadian(arguments);
            case "byoyomi" -> {
                double main = seconds(arguments);
                double period = seconds(arguments);
                yield arguments.count() > 0 ? new Terms(main, period, 1, true) : new Terms(main, 0, 0, false);
            }
            default -> throw GtpError.syntax();
        };
    }

    private static Terms canadian(GtpArguments arguments) {
        return new Terms(seconds(arguments), seconds(arguments), arguments.count(), false);
    }

    private static double seconds(GtpArguments arguments) {
        return Math.max(0, arguments.number());
    }
}
