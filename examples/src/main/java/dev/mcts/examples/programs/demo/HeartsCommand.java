package dev.mcts.examples.programs.demo;

import static dev.mcts.core.Planners.UCT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.core.Episodes;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Card;
import dev.mcts.examples.problems.Hearts;
import dev.mcts.examples.problems.Hearts.Deal;
import dev.mcts.examples.problems.Hearts.View;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.Progress;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A person against three planners, each of which is given only its own view. */
@Command(
        name = "hearts",
        description = "Deals a game of Hearts, for you to play against three planners that cannot see your cards.")
public final class HeartsCommand extends DemoCommand {
    private static final List<String> SEATS = List.of("South", "West", "North", "East");
    private static final int PERSON = 0;

    private final Hearts hearts = new Hearts();

    @Option(names = "--watch", description = "Lets a planner play your seat, South, too.")
    private boolean watch;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Prints the planner's mean payoff in this many deals against random play.")
    private @Nullable Integer games;

    public HeartsCommand() {
        super(/* simulations= */ 10_000);
    }

    @Override
    protected void run() throws IOException {
        Budget budget = budget();
        if (games == null) {
            play(budget);
            return;
        }
        int count = OptionChecks.between("--games", games, 2, OptionChecks.MAX_EPISODES);
        if (tree.isSet() || watch) {
            throw new BadInputException("--games cannot be combined with --tree or --watch");
        }
        Policy<View, Card> random = (view, rng) -> {
            List<Card> cards = hearts.actions(hearts.sample(view, rng));
            return cards.get(rng.nextInt(cards.size()));
        };
        try (Progress progress = progress("deals", 2L * count)) {
            out().println(Episodes.against(hearts, random)
                    .count(count)
                    .seed(seed)
                    .afterEach(progress::step)
                    .planner(
                            "UCT",
                            budget,
                            own -> Mcts.builder().planner(UCT).seed(own).build(hearts))
                    .policy("random", random)
                    .play());
        }
    }

    private void play(Budget budget) throws IOException {
        // One planner may serve several seats: it keeps nothing of one for another.
        Planner<View, Card> planner =
                Mcts.builder().planner(UCT).seed(seed).treeView(tree.nodes()).build(hearts);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(seed);
        Deal deal = hearts.start(rng);
        out().println("You are South. Avoid hearts and the queen of spades, QS. Another --seed gives another deal.\n");
        while (!hearts.isTerminal(deal)) {
            int player = hearts.player(deal);
            View view = hearts.view(deal, player);
            Optional<Card> card = player == PERSON && !watch
                    ? ask(view, hearts.actions(deal), in)
                    : Optional.of(
                            tree.saveFirst(view, planner.search(view, budget)).action());
            if (card.isEmpty()) {
                out().println("Goodbye.");
                return;
            }
            printf("%-5s plays %s%n", SEATS.get(player), card.get());
            deal = hearts.next(deal, card.get(), rng);
            if (deal.table().trick().isEmpty()) {
                printf(
                        "%s takes the trick. Points: %s%n%n",
                        SEATS.get(deal.table().turn()), bySeat(deal.table().points()::get));
            }
        }
        Deal end = deal;
        out().println("Score, of which the lowest wins: " + bySeat(player -> (int) -hearts.payoff(end, player)));
    }

    /** Returns the person's card, or nothing if they quit. */
    private Optional<Card> ask(View view, List<Card> legal, BufferedReader in) throws IOException {
        out().println("Your hand: " + spaced(Card.listOf(view.hand())));
        while (true) {
            out().append("Play one of " + spaced(legal) + " (q quits): ").flush();
            String line = in.readLine();
            if (line == null || line.strip().matches("(?i)q|quit|exit")) {
                return Optional.empty();
            }
            Optional<Card> card = legal.stream()
                    .filter(own -> own.toString().equalsIgnoreCase(line.strip()))
                    .findFirst();
            if (card.isPresent()) {
                return card;
            }
            out().println("That is not a card that you may play.");
        }
    }

    private static String spaced(List<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    private static String bySeat(IntFunction<Integer> points) {
        return IntStream.range(0, SEATS.size())
                .mapToObj(player -> SEATS.get(player) + " " + points.apply(player))
                .collect(Collectors.joining(", "));
    }
}
