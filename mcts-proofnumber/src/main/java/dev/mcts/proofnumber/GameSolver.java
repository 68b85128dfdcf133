package dev.mcts.proofnumber;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Solves states of a two-player {@link Game}. A win is a higher payoff than the opponent's, and endless play is a draw.
 * One search asks whether the player to move wins and, if not, a second whether the opponent does.
 *
 * <p>Memory between calls, threads and errors are as for {@link AndOrSolver}. Every method throws {@link
 * IllegalArgumentException} for a terminal state.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class GameSolver<S, A> {
    private final Game<S, A> game;
    private final Prover<S, A> firstWins;
    private final Prover<S, A> secondWins;
    private final Requests<S> requests;

    GameSolver(Game<S, A> game, Prover<S, A> firstWins, Prover<S, A> secondWins) {
        this.game = game;
        this.firstWins = firstWins;
        this.secondWins = secondWins;
        this.requests = new Requests<>(firstWins.graph());
    }

    /** Returns the value of a state for the player to move. A spent budget gives {@code UNKNOWN}. */
    public Solution<A> solve(S state, Budget budget) {
        return serve(state, budget, tracker -> solve(state, moverWins(state), tracker));
    }

    /** Returns what each action is worth to the player to move, in the actions' order. All share the one budget. */
    public Map<A, Outcome> solveActions(S state, Budget budget) {
        return serve(state, budget, tracker -> {
            Prover<S, A> mover = moverWins(state);
            Map<A, Outcome> outcomes = new LinkedHashMap<>();
            for (A action : mover.graph().actions(state)) {
                outcomes.put(
                        action,
                        solve(mover.graph().next(state, action), mover, tracker).outcome());
            }
            return Collections.unmodifiableMap(outcomes);
        });
    }

    /**
     * Returns a line of perfect play, in which a loser takes the actions that took most work to refute. It ends with
     * the game, a repetition or the budget, and need not be the shortest win.
     */
    public List<A> mainLine(S state, Budget budget) {
        return serve(state, budget, tracker -> {
            Prover<S, A> mover = moverWins(state);
            return switch (solve(state, mover, tracker).outcome()) {
                case WIN -> mover.mainLine(state, tracker);
                case LOSS -> opponentOf(mover).mainLine(state, tracker);
                case DRAW -> drawnLine(state, tracker);
                case UNKNOWN -> List.of();
            };
        });
    }

    /**
     * Solves a state and returns the proof, as certificates about {@link AndOrProblem#winFor}: one that the winner
     * wins, two that neither player does, or none if the budget runs out.
     */
    public List<Certificate<S, A>> certify(S state, Budget budget) {
        return serve(state, budget, tracker -> {
            Prover<S, A> mover = moverWins(state);
            List<Prover<S, A>> needed = switch (solve(state, mover, tracker).outcome()) {
                case WIN -> List.of(mover);
                case LOSS -> List.of(opponentOf(mover));
                case DRAW -> List.of(mover, opponentOf(mover));
                case UNKNOWN -> List.of();
            };
            List<Certificate<S, A>> certificates = needed.stream()
                    .flatMap(prover -> CertificateExtractor.extract(prover, state, tracker).stream())
                    .toList();
            return certificates.size() == needed.size() ? certificates : List.of();
        });
    }

    private <T> T serve(S state, Budget budget, Function<BudgetTracker, T> request) {
        return requests.serve(state, budget, tracker -> {
            if (game.isTerminal(state)) {
                throw new IllegalArgumentException("state must be live, but " + state + " is terminal");
            }
            return request.apply(tracker);
        });
    }

    /** Values a state for the player whose win {@code player} proves. */
    private Solution<A> solve(S state, Prover<S, A> player, BudgetTracker tracker) {
        long wins = player.solve(state, tracker);
        if (Entry.status(wins) != Status.DISPROVEN) {
            Outcome outcome = Entry.isSolved(wins) ? Outcome.WIN : Outcome.UNKNOWN;
            return new Solution<>(outcome, true, player.decidingAction(state, wins), tracker.stats());
        }
        long loses = opponentOf(player).solve(state, tracker);
        Outcome outcome = switch (Entry.status(loses)) {
            case PROVEN -> Outcome.LOSS;
            case DISPROVEN -> Outcome.DRAW;
            case OPEN -> Outcome.UNKNOWN;
        };
        return new Solution<>(outcome, false, player.decidingAction(state, loses), tracker.stats());
    }

    private List<A> drawnLine(S root, BudgetTracker tracker) {
        List<A> line = new ArrayList<>();
        Set<S> seen = new HashSet<>();
        S state = root;
        while (!game.isTerminal(state) && seen.add(state) && tracker.allowsCall(line.size())) {
            Prover<S, A> opponent = opponentOf(moverWins(state));
            Optional<A> holding = opponent.decidingAction(state, opponent.solve(state, tracker));
            if (holding.isEmpty()) {
                break;
            }
            line.add(holding.get());
            state = opponent.graph().next(state, holding.get());
        }
        return List.copyOf(line);
    }

    private Prover<S, A> moverWins(S state) {
        return firstWins.graph().proverMoves(state) ? firstWins : secondWins;
    }

    private Prover<S, A> opponentOf(Prover<S, A> player) {
        return player.equals(firstWins) ? secondWins : firstWins;
    }
}
