package dev.mcts.go.gtp;

import static java.util.stream.Collectors.joining;

import dev.mcts.go.Color;
import dev.mcts.go.Ownership;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The commands that describe the position and change nothing. */
final class QueryCommands {
    /** The entries of GoGui's Analyze window: how to show the reply, the label and the command. */
    private static final String GOGUI_MENU = """
            string/Final Score/final_score
            plist/Dead Stones/final_status_list dead
            plist/Stones in Seki/final_status_list seki
            var/Suggest a Move/reg_genmove %m""";

    private QueryCommands() {}

    static void addTo(Map<String, Command> commands, Supplier<Position> position) {
        commands.put("showboard", none -> () -> "\n" + position.get());
        commands.put("gogui-analyze_commands", none -> () -> GOGUI_MENU);
        commands.put("get_komi", none -> () -> {
            BigDecimal komi = BigDecimal.valueOf(position.get().komi());
            return komi.setScale(Math.max(1, komi.scale())).toPlainString();
        });
        commands.put("is_legal", arguments -> {
            Color color = arguments.color();
            Vertex vertex = arguments.vertex();
            return () -> position.get().withToMove(color).isLegal(vertex) ? "1" : "0";
        });
        commands.put("list_stones", arguments -> {
            Color color = arguments.color();
            return () -> format(position.get().stones(color));
        });
        commands.put("captures", arguments -> {
            Color color = arguments.color();
            return () -> Integer.toString(position.get().captures(color));
        });
        commands.put("final_score", none -> () -> Ownership.of(position.get()).result());
        commands.put("final_status_list", arguments -> {
            Function<Ownership, List<List<Vertex>>> chains = switch (arguments.keyword()) {
                case "alive" -> Ownership::liveChains;
                case "dead" -> Ownership::deadChains;
                case "seki" -> Ownership::sekiChains;
                default -> throw GtpError.syntax();
            };
            return () -> chains.apply(Ownership.of(position.get())).stream()
                    .map(QueryCommands::format)
                    .collect(joining("\n"));
        });
    }

    static String format(List<Vertex> vertices) {
        return vertices.stream().map(Vertex::toString).collect(joining(" "));
    }
}
