package dev.mcts.curling;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.curling.internal.physics.Aim;
import dev.mcts.curling.internal.physics.Body;
import dev.mcts.curling.internal.physics.EventSimulator;
import org.apache.commons.rng.UniformRandomProvider;

/** Plays the policy with noise to the end of the end, allocating nothing. If cut off, it scores the stones as they lie. */
final class PolicyRollout implements Rollout<Position> {
    private final Curling game;
    private final EventSimulator simulator;
    private final Aim aim = new Aim();
    private final MutablePosition[] scratch = {new MutablePosition(), new MutablePosition()};

    PolicyRollout(Curling game) {
        this.game = game;
        simulator = new EventSimulator(game.sheetWidth(), null);
    }

    @Override
    public void run(Position leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        MutablePosition layout = leaf.layout;
        for (int step = 0; step < stepsLeft && !layout.isOver(); step++) {
            Intent intent = CandidateIntents.draw(layout, game.rules, rng);
            Body release = intent.play.solve(layout, intent.turn().sign(), aim);
            game.noise(layout.shot).perturb(release, rng);
            MutablePosition after = scratch[step & 1];
            game.rules.play(layout, release, simulator, after);
            layout = after;
        }
        if (!layout.isOver()) {
            returns.cutOff();
        }
        int points = layout.score();
        returns.set(0, game.payoffs.of(points, 0));
        returns.set(1, game.payoffs.of(points, 1));
    }
}
