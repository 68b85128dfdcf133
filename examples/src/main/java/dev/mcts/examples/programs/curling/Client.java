package dev.mcts.examples.programs.curling;

import dev.mcts.api.Budget;
import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.Scoreboard;
import dev.mcts.curling.Shot;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.curling.Skip.Call;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays one game by version 1 of the Digital Curling 3 protocol. */
final class Client {
    private static final Budget WARM_UP = Budget.simulations(3_000);
    private static final Budget WITHOUT_CLOCK = Budget.time(Duration.ofSeconds(1));

    private final Connection server;
    private final Player player;
    private final Optional<Budget> limit;
    private final long seed;
    private final PrintWriter log;

    private @Nullable Skip skip;
    private int endOfSkip;

    Client(Connection server, Player player, Optional<Budget> limit, long seed, PrintWriter log) {
        this.server = server;
        this.player = player;
        this.limit = limit;
        this.seed = seed;
        this.log = log;
    }

    void play(String name) throws IOException {
        try {
            expect("dc").get("version").get("major").integer(1, 1);
            server.send(Map.of("cmd", "dc_ok", "name", name));

            Json ready = expect("is_ready");
            int team = ServerGame.team(ready.get("team"));
            var game = new ServerGame(ready.get("game"));
            // This reply has no time limit, so the code gets compiled before the clock starts.
            player.newSkip(Curling.STANDARD, seed).call(Position.START, WARM_UP);
            server.send(Map.of(
                    "cmd",
                    "ready_ok",
                    "player_order",
                    IntStream.range(0, ServerGame.THROWERS).toArray()));

            expect("new_game");
            Json result = playShots(game, team);
            expect("game_over");
            logResult(result, team);
        } catch (IllegalArgumentException fault) {
            throw new BadInputException(
                    "message " + server.received() + " from the server: " + fault.getMessage(), fault);
        }
    }

    /** Returns the game's result. */
    private Json playShots(ServerGame game, int team) throws IOException {
        while (true) {
            Json update = expect("update");
            Json state = update.get("state");
            if (!state.get("game_result").isAbsent()) {
                return state.get("game_result");
            } else if (ServerGame.team(update.get("next_team")) == team) {
                send(choose(game, state, team));
            }
        }
    }

    private Shot choose(ServerGame game, Json state, int team) {
        Scoreboard board = game.scoreboard(state);
        Position position = ServerGame.position(state);
        if ((position.shot() % 2 == 1) != (board.hammer() == team)) {
            throw new IllegalArgumentException(
                    "next_team is ours, but shot " + position.shot() + " is the other team's");
        }
        if (skip == null || endOfSkip != board.end()) {
            skip = player.newSkip(game.curling(board), seed + board.end());
            endOfSkip = board.end();
        }
        Budget budget = Stream.of(
                        limit,
                        ServerGame.timeForShot(state, team, board, position).map(Budget::time))
                .flatMap(Optional::stream)
                .reduce(Budget::or)
                .orElse(WITHOUT_CLOCK);
        Call call = skip.call(position, budget);
        log.printf(
                Locale.ROOT,
                "end %d, %d-%d, shot %d: %s%n",
                board.end() + 1,
                board.total(team),
                board.total(1 - team),
                position.shot(),
                call.description());
        log.flush();
        return call.shot();
    }

    private void send(Shot shot) throws IOException {
        Map<String, ?> move = Map.of(
                "type", "shot",
                "velocity", Map.of("x", shot.vx(), "y", shot.vy()),
                "rotation", Notation.format(shot.turn()));
        server.send(Map.of("cmd", "move", "move", move));
    }

    private void logResult(Json result, int team) {
        String reason = result.get("reason").oneOf(List.of("score", "concede", "time_limit", "draw"));
        log.println(
                reason.equals("draw")
                        ? "The game was drawn."
                        : (ServerGame.team(result.get("winner")) == team ? "We won (" : "We lost (") + reason + ").");
        log.flush();
    }

    private Json expect(String command) throws IOException {
        Json message = server.receive();
        message.get("cmd").oneOf(List.of(command));
        return message;
    }
}
