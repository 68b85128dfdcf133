package dev.mcts.go;

import dev.mcts.api.Budget;
import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.board.Tactics;
import dev.mcts.go.internal.scoring.PlayoutOwners;
import dev.mcts.go.tsumego.OpenProblemException;
import dev.mcts.go.tsumego.Tsumego;
import dev.mcts.go.tsumego.TsumegoOutcome;
import dev.mcts.go.tsumego.TsumegoSolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Judges each chain by the playouts, and has the life-and-death solver judge those that they leave in doubt. */
final class ChainStatuses {
    enum Status {
        ALIVE,
        DEAD,
        SEKI
    }

    private static final double DEAD_BELOW = -0.3;
    /** Playouts let a group that is cut off live far more often than they kill one that lives. */
    private static final double CUT_OFF_AND_DEAD_BELOW = 0.2;

    private static final int EXPANSIONS_FOR_A_CHAIN = 20_000;
    private static final int EXPANSIONS_IN_ALL = 10 * EXPANSIONS_FOR_A_CHAIN;
    /** When a game is over, ko threats no longer count. */
    private static final TsumegoSolver SOLVER =
            TsumegoSolver.builder().tableMegabytes(4).koThreats(0).build();

    private final Position position;
    private final Board board;
    /** A copy on which the turn may be changed. */
    private final Board turned;

    private final PlayoutOwners owners;
    private final BooleanSupplier timeIsUp;
    /** By the stone that stands for each chain. */
    private final Map<Integer, List<Vertex>> chains = new LinkedHashMap<>();

    private final Status[] statuses = new Status[Points.COUNT];
    private final boolean[] isSure = new boolean[Points.COUNT];
    private long expansionsLeft = EXPANSIONS_IN_ALL;

    ChainStatuses(Position position, PlayoutOwners owners, BooleanSupplier timeIsUp) {
        this.position = position;
        this.board = position.board();
        this.turned = board.copy();
        this.owners = owners;
        this.timeIsUp = timeIsUp;
        for (Color color : Color.values()) {
            for (Vertex stone : position.stones(color)) {
                chains.computeIfAbsent(board.chain(stone.point()), head -> new ArrayList<>())
                        .add(stone);
            }
        }
        for (int chain : chains.keySet()) {
            statuses[chain] = survival(chain) < (canConnect(chain) ? DEAD_BELOW : CUT_OFF_AND_DEAD_BELOW)
                    ? Status.DEAD
                    : Status.ALIVE;
            isSure[chain] = Math.abs(survival(chain)) >= PlayoutOwners.OWNED_FROM
                    && neighbours(chain).noneMatch(this::mayStayNeutral);
        }
        // Stones inside an eye can be captured even if the group dies, so the chains at the wall come first.
        List<Integer> doubtful = chains.keySet().stream()
                .filter(chain -> !isSure[chain])
                .sorted(Comparator.comparing((Integer chain) -> enemiesOf(chain).anyMatch(this::isWall))
                        .thenComparing(board::chainSize)
                        .reversed())
                .toList();
        doubtful.forEach(this::solve);
        for (int chain : doubtful) {
            if (statuses[chain] == Status.ALIVE && neighbours(chain).anyMatch(this::staysNeutral)) {
                statuses[chain] = Status.SEKI;
            }
        }
    }

    List<List<Vertex>> chains(Status status) {
        return chains.keySet().stream()
                .filter(chain -> statuses[chain] == status)
                .map(chain -> List.copyOf(stones(chain)))
                .toList();
    }

    /** A chain that lives or dies by who moves first keeps the playouts' verdict. */
    private void solve(int chain) {
        if (expansionsLeft <= 0 || timeIsUp.getAsBoolean()) {
            return;
        }
        boolean isDead = statuses[chain] == Status.DEAD;
        if (!isDead
                && enemiesOf(chain)
                        .anyMatch(enemy -> statuses[enemy] == Status.DEAD
                                && !isSure[enemy]
                                && enemiesOf(enemy).anyMatch(this::isWall))) {
            return;
        }
        problem(chain)
                .filter(problem -> fails(problem, isDead ? problem.defender().opponent() : problem.defender()))
                .ifPresent(problem -> statuses[chain] = isDead ? Status.ALIVE : Status.DEAD);
    }

    private boolean fails(Tsumego problem, Color first) {
        Budget budget = Budget.simulations(Math.min(expansionsLeft, EXPANSIONS_FOR_A_CHAIN))
                .or(Budget.until(timeIsUp));
        var solution = SOLVER.solve(problem, first, budget);
        expansionsLeft -= solution.expansions();
        return solution.outcome() == TsumegoOutcome.LOSS;
    }

    /** The region ends at the chains that surely live: the opponent's are the wall, and reaching an own one is life. */
    private Optional<Tsumego> problem(int chain) {
        List<Integer> queue = new ArrayList<>(List.of(chain));
        Set<Vertex> region = new LinkedHashSet<>(List.of(Vertex.ofPoint(chain)));
        for (int i = 0; i < queue.size() && region.size() <= Long.SIZE; i++) {
            for (int side = 0; side < 4; side++) {
                int next = Points.around(queue.get(i), side);
                boolean isOpen =
                        board.color(next) == Codes.EMPTY || (board.isOnBoard(next) && !isWall(board.chain(next)));
                if (isOpen && region.add(Vertex.ofPoint(next))) {
                    queue.add(next);
                }
            }
        }
        try {
            return region.size() > Long.SIZE
                    ? Optional.empty()
                    : Optional.of(Tsumego.within(position, Vertex.ofPoint(chain), region));
        } catch (OpenProblemException tooLarge) {
            return Optional.empty();
        }
    }

    private boolean canConnect(int chain) {
        return neighbours(chain)
                .filter(point -> board.color(point) == Codes.EMPTY)
                .flatMap(ChainStatuses::sides)
                .anyMatch(point -> board.color(point) == board.color(chain)
                        && survival(board.chain(point)) >= PlayoutOwners.OWNED_FROM);
    }

    private boolean isWall(int chain) {
        return isSure[chain] && statuses[chain] == Status.ALIVE;
    }

    /** Playouts give up a few stones too readily, so a point counts as well if it is self-atari for both, with no way out. */
    private boolean mayStayNeutral(int point) {
        return board.color(point) == Codes.EMPTY
                && (owners.isNeutral(point) || (isSelfAtari(point, Codes.BLACK) && isSelfAtari(point, Codes.WHITE)));
    }

    private boolean isSelfAtari(int point, int color) {
        turned.giveTurn(color);
        return Codes.isLegal(turned.code(point), color)
                && Tactics.isSelfAtariOfSeveral(turned, point)
                && !Tactics.extendsOutOfAtari(turned, Tactics.libertyLeftBy(turned, point));
    }

    private boolean staysNeutral(int point) {
        return mayStayNeutral(point)
                && sides(point).filter(this::isStone).noneMatch(stone -> statuses[board.chain(stone)] == Status.DEAD);
    }

    private IntStream enemiesOf(int chain) {
        return neighbours(chain)
                .filter(point -> board.color(point) == Codes.opponent(board.color(chain)))
                .map(board::chain);
    }

    private boolean isStone(int point) {
        return board.isOnBoard(point) && board.color(point) != Codes.EMPTY;
    }

    private static IntStream sides(int point) {
        return IntStream.range(0, 4).map(side -> Points.around(point, side));
    }

    /** Returns the mean owner of a chain's points, from 1 for its own colour to -1 for the other. */
    private double survival(int chain) {
        double sum = stones(chain).stream()
                .mapToDouble(stone -> owners.owner(stone.point()))
                .sum();
        return (board.color(chain) == Codes.BLACK ? sum : -sum) / board.chainSize(chain);
    }

    private IntStream neighbours(int chain) {
        return stones(chain).stream().flatMapToInt(stone -> sides(stone.point()));
    }

    private List<Vertex> stones(int chain) {
        return chains.getOrDefault(chain, List.of());
    }
}
