package dev.mcts.examples.programs.curling;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.Scoreboard;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.BudgetOptions;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.examples.programs.cli.TreeOption;
import dev.mcts.examples.programs.curling.Skip.Call;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Searches one position. */
@Command(name = "advise", description = "Ranks the shots of a position, by default with 20,000 simulations.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class AdviseCommand extends SeededCommand {
    private static final Budget DEFAULT_BUDGET = Budget.simulations(20_000);
    private static final int ROWS = 8;
    private static final int MAX_LEAD = 100;
    private static final int MAX_ENDS_LEFT = 100;

    @Option(
            names = "--shot",
            paramLabel = "K",
            required = true,
            showDefaultValue = Visibility.NEVER,
            description = "The next shot, from 0 to 15. The hammer throws the odd ones.")
    int shot;

    @Option(
            names = "--stones",
            paramLabel = "LIST",
            description =
                    "The stones as slot:x,y joined by ';', where the slot is the shot that threw it and the tee is at 0,38.405.")
    String stones = Notation.NONE;

    @Mixin
    PlayerOption player;

    @Option(
            names = "--ends-left",
            paramLabel = "N",
            description = "Plays to win a game with so many ends left, this one included, instead of for points.")
    @Nullable
    Integer endsLeft;

    @Option(
            names = "--lead",
            paramLabel = "N",
            description = "With --ends-left, the lead of the team to throw; negative if it is behind. Default: 0.")
    @Nullable
    Integer lead;

    @Mixin
    DrawOption picture;

    @Mixin
    BudgetOptions limits;

    @Mixin
    final TreeOption tree = new TreeOption();

    @Override
    protected void run() throws IOException {
        Position position = position();
        Curling game = game(position);
        Budget budget = limits.given().orElse(DEFAULT_BUDGET);
        tree.check();
        picture.prepare();
        List<Call> calls =
                player.chosen.newSkip(game, seed).consider(position, budget).toList();
        tree.save(position, decision(calls));
        Call best = calls.get(0);
        print(rows(calls));
        out().println("Thrown exactly, the best leaves "
                + Notation.format(game.execute(position, best.shot()).position().stones()));
        picture.write(game, List.of(new Delivery(position, best.description(), best.shot())));
    }

    /** KR-UCT's best shots are all but the same, so each description gets one row. */
    private static List<Call> rows(List<Call> calls) {
        Set<String> described = new HashSet<>();
        return calls.stream()
                .filter(call -> described.add(call.description()))
                .limit(ROWS)
                .toList();
    }

    private static Decision<String> decision(List<Call> calls) {
        List<ActionStats<String>> actions = calls.stream()
                .map(call -> ActionStats.of(call.description(), call.visits(), call.value()))
                .toList();
        return Decision.builder(actions).build();
    }

    private Position position() {
        try {
            Position position =
                    Position.of(OptionChecks.between("--shot", shot, 0, Position.SHOTS - 1), Notation.stones(stones));
            Curling.STANDARD.requirePlayable(position);
            return position;
        } catch (IllegalArgumentException impossible) {
            throw new BadInputException("--stones: " + impossible.getMessage(), impossible);
        }
    }

    private Curling game(Position position) {
        if (endsLeft == null) {
            if (lead != null) {
                throw new BadInputException("--lead needs --ends-left");
            }
            return Curling.STANDARD;
        }
        int moverLead = lead == null ? 0 : OptionChecks.between("--lead", lead, -MAX_LEAD, MAX_LEAD);
        int hammerLead = Curling.STANDARD.player(position) == 1 ? moverLead : -moverLead;
        // Only the lead and the ends left matter, so any past in which that lead was possible will do.
        int ends = MAX_LEAD + OptionChecks.between("--ends-left", endsLeft, 1, MAX_ENDS_LEFT);
        return Curling.STANDARD.toWin(
                Scoreboard.of(ends, MAX_LEAD, 1, Math.max(0, -hammerLead), Math.max(0, hammerLead)));
    }

    private void print(List<Call> calls) {
        String row = "%-40s %9s %8s %4s %8s %7s%n";
        printf(row, "shot", "vx", "vy", "turn", "visits", endsLeft == null ? "points" : "value");
        for (Call call : calls) {
            printf(
                    row,
                    call.description(),
                    String.format(Locale.ROOT, "%.5f", call.shot().vx()),
                    String.format(Locale.ROOT, "%.5f", call.shot().vy()),
                    Notation.format(call.shot().turn()),
                    call.visits(),
                    Double.isNaN(call.value()) ? Notation.NONE : String.format(Locale.ROOT, "%+.2f", call.value()));
        }
    }
}
