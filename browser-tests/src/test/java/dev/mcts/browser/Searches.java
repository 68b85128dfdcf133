package dev.mcts.browser;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import dev.mcts.core.TreeView;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Searches whose trees are worth showing. */
final class Searches {
    /** Would end a script, a string or a label, or start markup or an escape, if it were not treated as text. */
    static final String AWKWARD =
            "</script><script>document.title='changed'</script>\n<!-- <b>\"x\"</b> &lt; \\N /*NODES*/ é碁\nend\\";

    private Searches() {}

    static TreeView view(Decision<?> decision) {
        return decision.detail(TreeView.class).orElseThrow();
    }

    /** Players take one to three stones, and whoever takes the last wins. Priors favour taking more. */
    static Decision<Integer> takeAway(int stones, int nodes) {
        record Pile(int stones, int mover) {
            @Override
            public String toString() {
                return stones + " stones";
            }
        }
        Game<Pile, Integer> game = new Game<>() {
            @Override
            public int player(Pile pile) {
                return pile.mover;
            }

            @Override
            public List<Integer> actions(Pile pile) {
                return List.of(1, 2, 3).subList(0, Math.min(3, pile.stones));
            }

            @Override
            public Pile next(Pile pile, Integer taken) {
                return new Pile(pile.stones - taken, 1 - pile.mover);
            }

            @Override
            public boolean isTerminal(Pile pile) {
                return pile.stones == 0;
            }

            @Override
            public double payoff(Pile pile, int player) {
                return player == pile.mover ? -1 : 1;
            }
        };
        return Mcts.builder()
                .planner(UCT)
                .seed(1)
                .treeView(nodes)
                .problem(game)
                .priors(() -> (pile, actions, sink) -> actions.forEach(taken -> sink.weight(taken - 1, taken)))
                .build()
                .search(new Pile(stones, 0), simulations(5_000));
    }

    /** A forced line under chance, whose action is the given text and whose states are that text and a step count. */
    static TreeView line(String text, int steps) {
        record Place(String text, int step) {
            @Override
            public String toString() {
                return text + step;
            }
        }
        Mdp<Place, String> line = new Mdp<>() {
            @Override
            public ActionSpace<String> actions(Place place) {
                return ActionSpace.of(List.of(text));
            }

            @Override
            public Step<Place> step(Place place, String action, UniformRandomProvider rng) {
                return new Step<>(new Place(text, place.step + 1), 1);
            }

            @Override
            public boolean isTerminal(Place place) {
                return place.step == steps;
            }
        };
        return view(Mcts.builder()
                .planner(UCT)
                .treeView(100_000)
                .build(line)
                .search(new Place(text, 0), simulations(steps)));
    }
}
