package dev.mcts.examples.programs.curling;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mcts.api.Budget;
import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.Scoreboard;
import dev.mcts.curling.Shot;
import dev.mcts.curling.Stone;
import dev.mcts.examples.Run;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ClientTest {
    private static final String HELLO = "{'cmd':'dc','version':{'major':1,'minor':3},'game_id':'g','news':[]}";
    private static final String READY = """
            {'cmd':'is_ready','team':'team1','game':{'rule':'normal','simulator':{'type':'fcv1'},
            'setting':{'max_end':2,'sheet_width':4.75,'five_rock_rule':true},
            'players':{'team1':[{'type':'identical'},{'type':'normal_dist'},{'type':'normal_dist'},
            {'type':'normal_dist','max_speed':3.5,'stddev_speed':0.01,'stddev_angle':0.002,'seed':null}]}}}""";
    private static final Position LAST_SHOT = Position.of(15, List.of(new Stone(4, 0.5, 38), new Stone(7, -1, 39)));

    @Test
    void playsAGameAgainstATeamThatThrowsEveryStoneAway() throws IOException {
        try (var server = new MockServer("--simulations", "100", "--name", "a \"b\"\nc")) {
            server.send(HELLO);
            assertThat(server.receive())
                    .isEqualTo(parse("{'cmd':'dc_ok','name':'a \\'b\\'\\nc'}").node());
            server.send(READY);
            assertThat(server.receive())
                    .isEqualTo(
                            parse("{'cmd':'ready_ok','player_order':[0,1,2,3]}").node());
            server.send("{'cmd':'new_game','name':{'team0':'x','team1':'y'}}");
            Scoreboard board = Scoreboard.start(2);
            while (!board.isOver()) {
                board = board.after(playEnd(server, board));
            }
            server.send(
                    "{'cmd':'update','next_team':null,'state':{'game_result':{'winner':'team1','reason':'score'}}}");
            server.send("{'cmd':'game_over'}");

            Run run = server.finish();
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.out().lines()).hasSize(17).endsWith("We won (score).");
            assertThat(board.total(1)).isGreaterThan(4);
        }
    }

    private static int playEnd(MockServer server, Scoreboard board) throws IOException {
        Position position = Position.START;
        while (!position.isOver()) {
            server.send(update(board, position));
            Shot shot = Shot.of(0, 1, Notation.turn("cw"));
            if (thrower(board, position) == 1) {
                JsonNode message = server.receive();
                assertThat(message.at("/cmd").asText() + " "
                                + message.at("/move/type").asText())
                        .isEqualTo("move shot");
                shot = Shot.of(
                        message.at("/move/velocity/x").doubleValue(),
                        message.at("/move/velocity/y").doubleValue(),
                        Notation.turn(message.at("/move/rotation").asText()));
            }
            position = Curling.STANDARD.execute(position, shot).position();
        }
        return position.score();
    }

    @Test
    void readsTheServersState() throws IOException {
        var game = new ServerGame(parse(READY).get("game"));
        for (int hammer = 0; hammer < 2; hammer++) {
            Scoreboard board = Scoreboard.of(2, 1, hammer, 3, 0);
            Json state = parse(update(board, LAST_SHOT)).get("state");
            assertThat(ServerGame.position(state)).isEqualTo(LAST_SHOT);
            assertThat(game.scoreboard(state)).hasToString(board.toString());
            assertThat(game.curling(board).noise(14 + hammer).maxSpeed()).isEqualTo(3.5);
            assertThat(game.curling(board).noise(15 - hammer).maxSpeed()).isEqualTo(4);
            assertThat(game.curling(board).noise(2 + hammer).speedDeviation()).isZero();
        }
    }

    @Test
    void sharesTheClockAmongTheShotsLeft() throws IOException {
        Json state = parse("{'thinking_time_remaining':{'team0':90,'team1':-1}}");
        Scoreboard extraEnd = Scoreboard.of(2, 3, 0, 1, 1);
        assertThat(ServerGame.timeForShot(state, 0, Scoreboard.start(2), LAST_SHOT))
                .hasValue(Duration.ofSeconds(8));
        assertThat(ServerGame.timeForShot(state, 0, extraEnd, Position.START)).hasValue(Duration.ofSeconds(9));
        assertThat(ServerGame.timeForShot(state, 1, extraEnd, Position.START)).hasValue(Duration.ZERO);
    }

    @ParameterizedTest
    @EnumSource
    void stillThrowsWhenItsClockIsEmpty(Player player) {
        Skip skip = player.newSkip(Curling.STANDARD, 1);
        assertThat(skip.call(LAST_SHOT, Budget.time(Duration.ZERO)).shot().vy()).isBetween(2.0, 4.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'major':1|'major':2|1 from the server: version.major must be 1, but was 2",
                "'news':[]}|'news':|1 from the server: it is not JSON",
                "'normal'|'doubles'|2 from the server: game.rule must be normal",
                "fcv1|fcv9|game.simulator.type must be fcv1",
                "4.75|'wide'|game.setting.sheet_width must be a number",
                "0.002|-1|headingDeviation must be",
                "new_game|game_over|3 from the server: cmd must be new_game",
                "'x':0.5|'x':null|4 from the server: state.stones.team0[2].position.x must be a number",
                "'x':0.5|'x':9|side line",
                "'shot':15|'shot':14|shot 14 is the other team's",
                "'shot':15|'shot':99|state.shot must be a whole number from 0 to 15",
                "'end':0|'end':0|closed the connection before the game was over"
            })
    void namesABadMessage(String sound, String faulty, String cause) throws IOException {
        List<String> script = List.of(HELLO, READY, "{'cmd':'new_game'}", update(Scoreboard.start(2), LAST_SHOT));
        try (var server = new MockServer("--player", "policy")) {
            for (String message : script) {
                server.send(message.replace(sound, faulty));
                if (message.contains(sound)) {
                    break;
                }
            }
            Run run = server.finish();
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).hasLineCount(1).contains(cause);
        }
    }

    private static int thrower(Scoreboard board, Position position) {
        return position.shot() % 2 == 1 ? board.hammer() : 1 - board.hammer();
    }

    private static String update(Scoreboard board, Position position) {
        return "{'cmd':'update','last_move':null,'next_team':'team" + thrower(board, position)
                + "','state':{'game_result':null,'thinking_time_remaining':{'team0':999,'team1':999.5},'end':"
                + board.end()
                + ",'shot':" + position.shot() + ",'hammer':'team" + board.hammer()
                + "','scores':{'team0':[" + board.total(0) + ",null],'team1':[" + board.total(1) + ",null]}"
                + ",'stones':{'team0':" + stones(position, 1 - board.hammer())
                + ",'team1':" + stones(position, board.hammer()) + "}}}";
    }

    private static String stones(Position position, int firstSlot) {
        return IntStream.range(0, 8)
                .mapToObj(index -> position.stones().stream()
                        .filter(stone -> stone.slot() == firstSlot + 2 * index)
                        .map(stone -> "{'angle':0,'position':{'x':" + stone.x() + ",'y':" + stone.y() + "}}")
                        .findFirst()
                        .orElse("null"))
                .collect(joining(",", "[", "]"));
    }

    private static Json parse(String text) throws IOException {
        return new Json(new ObjectMapper().readTree(text.replace('\'', '"')), "");
    }
}
