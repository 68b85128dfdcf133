package dev.mcts.go;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.go.internal.board.Shapes;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Plays whole games with a planner, which by itself knows neither when to pass nor when to resign. It answers a pass
 * with a pass if the position is settled and won. Under territory rules it passes once no move gains a point.
 * Early in a handicap game its moves are searched with more komi, which melts away, so that neither side's lead looks
 * certain. It serves one caller at a time.
 */
public final class GoPlayer {
    private static final double RESIGN_BELOW = 0.1;
    private static final int VISITS_TO_RESIGN = 1_000;

    private final Supplier<? extends Planner<Position, Vertex>> planners;
    private final Planner<Position, Vertex> planner;
    private boolean friendly;
    private boolean resigns = true;

    /** Creates a player over a planner of a {@link GoGame}. The supplier is asked again only by {@link #fresh()}. */
    public GoPlayer(Supplier<? extends Planner<Position, Vertex>> planners) {
        this.planners = planners;
        this.planner = requireNonNull(planners.get(), "planner");
    }

    /**
     * Sets whether to pass with the opponent's dead stones still on the board, as people do. The default, false, first
     * captures enough of them to win before a referee who counts every stone as alive.
     */
    public GoPlayer friendly(boolean friendly) {
        this.friendly = friendly;
        return this;
    }

    /**
     * Sets whether to resign below a 10% chance of winning, once the move has 1,000 playouts behind it and the game has
     * a move for every fourth point, and any dynamic komi has melted away. The default is true.
     */
    public GoPlayer resigns(boolean resigns) {
        this.resigns = resigns;
        return this;
    }

    /** Returns whether this player {@linkplain #resigns(boolean) resigns} a lost game. */
    public boolean resigns() {
        return resigns;
    }

    /** Returns a player with the same settings and a new planner. */
    public GoPlayer fresh() {
        return new GoPlayer(planners).friendly(friendly).resigns(resigns);
    }

    /** Forgets the tree. */
    public void reset() {
        planner.reset();
    }

    /** Returns a legal move, or nothing to resign. The game may go on after two passes. */
    public Optional<Vertex> move(Position position, Budget budget) {
        return move(position, budget, planner::search);
    }

    /**
     * Chooses as {@link #move(Position, Budget)} does. If it takes a search, {@code progress} sees that about once an
     * interval and at its end. Early in a handicap game its values are those of the dynamic komi.
     *
     * @throws IllegalArgumentException if the interval is not positive
     */
    public Optional<Vertex> move(
            Position position, Budget budget, Duration interval, Consumer<? super Decision<Vertex>> progress) {
        return move(position, budget, (root, rest) -> {
            Decision<Vertex> decision = planner.search(root, rest, interval, progress);
            progress.accept(decision);
            return decision;
        });
    }

    /**
     * Searches until the budget ends and chooses nothing. {@code progress} sees the search about once an interval.
     *
     * @throws IllegalArgumentException if the interval is not positive
     */
    public void analyze(
            Position position, Budget budget, Duration interval, Consumer<? super Decision<Vertex>> progress) {
        planner.search(position.isOver() ? position.withoutPass() : position, budget, interval, progress);
    }

    /** Returns a move to settle a dispute: it never resigns, and captures every dead enemy stone before it passes. */
    public Vertex cleanUp(Position position, Budget budget) {
        Turn turn = new Turn(position, budget);
        if (!turn.hasPlayableMove()) {
            return Vertex.PASS;
        }
        boolean enemyIsDead = turn.ownership().deadChains().stream()
                .anyMatch(chain -> position.stoneAt(chain.get(0)).orElseThrow() != position.toMove());
        return enemyIsDead
                ? planner.search(position.withoutPass(), turn.rest()).action()
                : turn.choose(planner::search, false, false).orElseThrow();
    }

    private Optional<Vertex> move(
            Position position, Budget budget, BiFunction<Position, Budget, Decision<Vertex>> search) {
        Turn turn = new Turn(position, budget);
        if (!turn.hasPlayableMove()) {
            return Optional.of(Vertex.PASS);
        }
        int melting = DynamicKomi.of(position);
        // After a pass the game may end at once, by the true count.
        int extraKomi = position.followsPass() ? 0 : melting;
        return turn.choose(
                (root, rest) -> search.apply(root.withExtraKomi(extraKomi), rest), friendly, resigns && melting == 0);
    }

    /** One choice of a move. The time that ownership takes comes out of its budget. */
    private static final class Turn {
        private final Position position;
        private final Budget budget;
        private final long start = System.nanoTime();

        Turn(Position position, Budget budget) {
            this.position = requireNonNull(position, "position");
            this.budget = requireNonNull(budget, "budget");
        }

        Optional<Vertex> choose(
                BiFunction<Position, Budget, Decision<Vertex>> search, boolean friendly, boolean resigns) {
            boolean passEnds = position.followsPass();
            boolean mayPass = !position.terms().avoids(position.toMove(), Vertex.PASS);
            if (position.rules().countsTerritory()) {
                if (mayPass && hasNothingToGain()) {
                    return Optional.of(Vertex.PASS);
                }
                return decide(search.apply(passEnds ? position.withoutPass() : position, rest()), resigns);
            }
            boolean passWins = mayPass && passEnds && isWon(position.score());
            if ((passWins || (mayPass && passEnds && friendly)) && isSettledAndWon()) {
                return Optional.of(Vertex.PASS);
            }
            Decision<Vertex> decision = search.apply(passEnds ? position.withoutPass() : position, rest());
            if (passWins && !friendly && decision.value() < 0.5) {
                return Optional.of(Vertex.PASS);
            }
            return decide(decision, resigns);
        }

        private Optional<Vertex> decide(Decision<Vertex> decision, boolean resigns) {
            return resigns && isHopeless(decision) ? Optional.empty() : Optional.of(decision.action());
        }

        /** Under territory rules each needless stone costs a point, so the player passes first, and if it loses too. */
        private boolean hasNothingToGain() {
            if (!new Ownership(position, () -> true).isNearTheEnd()) {
                return false;
            }
            Ownership ownership = ownership();
            return ownership.needsNoMove()
                    && (ownership.isSettled() || (position.followsPass() && isWon(ownership.score())));
        }

        boolean hasPlayableMove() {
            Shapes shapes = new Shapes();
            return new GoGame()
                    .actions(position).stream()
                            .anyMatch(move -> !move.isPass() && shapes.isPlayable(position.board(), move.point()));
        }

        Ownership ownership() {
            return new Ownership(position, () -> elapsed() > budget.maxNanos() / 2);
        }

        Budget rest() {
            return budget.maxNanos() == Budget.UNLIMITED
                    ? budget
                    : budget.or(Budget.time(Duration.ofNanos(Math.max(0, budget.maxNanos() - elapsed()))));
        }

        private long elapsed() {
            return System.nanoTime() - start;
        }

        private boolean isSettledAndWon() {
            Ownership ownership = ownership();
            return ownership.isSettled() && isWon(ownership.withoutDeadStones().score());
        }

        private boolean isWon(double score) {
            return GoGame.payoff(score, position.toMove().player()) == 1;
        }

        // White starts a handicap game far behind, so the opening is never resigned.
        private boolean isHopeless(Decision<Vertex> decision) {
            return decision.value() < RESIGN_BELOW
                    && decision.actions().stream()
                                    .mapToLong(ActionStats::visits)
                                    .sum()
                            >= VISITS_TO_RESIGN
                    && 4 * position.moves().size() >= position.size() * position.size();
        }
    }
}
