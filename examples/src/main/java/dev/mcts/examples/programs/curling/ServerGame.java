package dev.mcts.examples.programs.curling;

import dev.mcts.curling.Curling;
import dev.mcts.curling.Noise;
import dev.mcts.curling.Position;
import dev.mcts.curling.Scoreboard;
import dev.mcts.curling.Shot;
import dev.mcts.curling.Stone;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A Digital Curling 3 server's settings, and its states in our terms. What it withholds has its default. */
final class ServerGame {
    static final List<String> TEAMS = List.of("team0", "team1");
    static final int THROWERS = 4;

    private static final int STONES_A_TEAM = Position.SHOTS / 2;
    private static final double SHARE_OF_TIME = 0.8;

    private final List<Curling> byHammer;
    private final Json maxEnd;

    ServerGame(Json game) {
        requireIfGiven(game.get("rule"), "normal");
        requireIfGiven(game.get("simulator").get("type"), "fcv1");
        byHammer = List.of(curling(game, 0), curling(game, 1));
        maxEnd = game.get("setting").get("max_end");
    }

    static int team(Json name) {
        return TEAMS.indexOf(name.oneOf(TEAMS));
    }

    /** Returns the game of an end, played to win. */
    Curling curling(Scoreboard board) {
        return byHammer.get(board.hammer()).toWin(board);
    }

    Scoreboard scoreboard(Json state) {
        List<Json> first = scores(state, 0);
        return Scoreboard.of(
                maxEnd.isAbsent() ? first.size() : maxEnd.integer(1, Scoreboard.MAX_ENDS),
                state.get("end").integer(0, Scoreboard.MAX_ENDS),
                team(state.get("hammer")),
                total(first),
                total(scores(state, 1)));
    }

    static Position position(Json state) {
        int hammer = team(state.get("hammer"));
        List<Stone> stones = new ArrayList<>();
        for (int team = 0; team < TEAMS.size(); team++) {
            List<Json> listed = state.get("stones").get(TEAMS.get(team)).elements(STONES_A_TEAM, STONES_A_TEAM);
            for (int index = 0; index < listed.size(); index++) {
                if (!listed.get(index).isAbsent()) {
                    Json centre = listed.get(index).get("position");
                    stones.add(new Stone(
                            2 * index + (team == hammer ? 1 : 0),
                            centre.get("x").number(),
                            centre.get("y").number()));
                }
            }
        }
        return Position.of(state.get("shot").integer(0, Position.SHOTS - 1), stones);
    }

    /** Returns what the team to throw can spend on this shot: most of an even share of its clock. */
    static Optional<Duration> timeForShot(Json state, int team, Scoreboard board, Position position) {
        Json clock = state.get("thinking_time_remaining").get(TEAMS.get(team));
        if (clock.isAbsent()) {
            return Optional.empty();
        }
        // Each extra end has a clock of its own.
        int laterEnds = Math.max(0, board.ends() - board.end() - 1);
        int shotsLeft = STONES_A_TEAM * laterEnds + STONES_A_TEAM - position.shot() / 2;
        return Optional.of(Duration.ofNanos((long) (1e9 * SHARE_OF_TIME * Math.max(0, clock.number()) / shotsLeft)));
    }

    /** The server does not say in which order the other team throws, so it is taken to be as listed, like ours. */
    private static Curling curling(Json game, int hammer) {
        Curling.Builder builder = Curling.builder();
        Json width = game.get("setting").get("sheet_width");
        if (!width.isAbsent()) {
            builder.sheetWidth(width.number());
        }
        Json fiveRockRule = game.get("setting").get("five_rock_rule");
        builder.fiveRockRule(fiveRockRule.isAbsent() || fiveRockRule.flag());
        for (int shot = 0; shot < Position.SHOTS; shot++) {
            Json throwers = game.get("players").get(TEAMS.get(shot % 2 == 1 ? hammer : 1 - hammer));
            if (!throwers.isAbsent()) {
                builder.noise(shot, noise(throwers.elements(THROWERS, THROWERS).get(shot / THROWERS)));
            }
        }
        return builder.build();
    }

    private static Noise noise(Json thrower) {
        if (thrower.isAbsent()) {
            return Noise.STANDARD;
        } else if (thrower.get("type")
                .oneOf(List.of("normal_dist", "identical"))
                .equals("identical")) {
            return Noise.NONE;
        }
        return Noise.of(
                Math.min(Shot.MAX_SPEED, numberOr(thrower.get("max_speed"), Noise.STANDARD.maxSpeed())),
                numberOr(thrower.get("stddev_speed"), Noise.STANDARD.speedDeviation()),
                numberOr(thrower.get("stddev_angle"), Noise.STANDARD.headingDeviation()));
    }

    private static double numberOr(Json value, double otherwise) {
        return value.isAbsent() ? otherwise : value.number();
    }

    private static List<Json> scores(Json state, int team) {
        return state.get("scores").get(TEAMS.get(team)).elements(1, Scoreboard.MAX_ENDS);
    }

    private static int total(List<Json> scores) {
        return scores.stream()
                .filter(score -> !score.isAbsent())
                .mapToInt(score -> score.integer(0, STONES_A_TEAM))
                .sum();
    }

    private static void requireIfGiven(Json name, String supported) {
        if (!name.isAbsent()) {
            name.oneOf(List.of(supported));
        }
    }
}
