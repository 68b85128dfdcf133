package dev.mcts.go.tsumego;

import dev.mcts.go.tsumego.NetworkFit.Example;
import dev.mcts.proofnumber.Status;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Makes the weights in {@code estimates.bin} by fitted value iteration, from random problems alone.
 *
 * <p>The smallest win for the side to move is one more than that of its best child, and the opponent's is one more than
 * the sum over the children. Each round plays lines through new problems, computes those two from the last round's
 * guesses, and moves the network towards them. Truth enters where the rules settle a situation.
 */
final class EstimateTraining {
    private static final int EXAMPLES_A_ROUND = 30_000;
    private static final int LINES_A_PROBLEM = 16;
    private static final int LONGEST_LINE = 40;
    private static final float FIRST_RATE = 0.0006f;
    private static final double SETTLED_SIZE = 0.15;
    private static final double[] SIZES = IntStream.rangeClosed(0, Network.LARGEST_LOG * Network.SCALE)
            .mapToDouble(log -> StrictMath.exp((double) log / Network.SCALE))
            .toArray();
    private static final double NO_SIZE = SIZES[SIZES.length - 1];

    private final Fight fight;
    private final Random random;
    private final List<Example> examples;

    /** The sizes of the smallest proof and disproof. */
    private record Sizes(double proof, double disproof) {
        double win(boolean attacker) {
            return attacker ? proof : disproof;
        }
    }

    private EstimateTraining(Fight fight, Random random, List<Example> examples) {
        this.fight = fight;
        this.random = random;
        this.examples = examples;
    }

    /** Takes the file to write and the number of rounds. */
    public static void main(String[] args) throws IOException {
        Files.write(Path.of(args[0]), train(Integer.parseInt(args[1]), EXAMPLES_A_ROUND));
    }

    static byte[] train(int rounds, int examplesARound) throws IOException {
        Random random = new Random(1);
        NetworkFit fit = new NetworkFit(random);
        for (int round = 0; round < rounds; round++) {
            Network network = new Network(new ByteArrayInputStream(fit.toFile()));
            List<Example> examples = new ArrayList<>();
            while (examples.size() < examplesARound) {
                Tsumego problem = random.nextInt(25) == 0
                        ? RandomProblems.nextFramed(random)
                        : RandomProblems.next(random, 9, 24, 44);
                var training = new EstimateTraining(Fight.pruned(problem.arena(), network), random, examples);
                for (int line = 0; line < LINES_A_PROBLEM; line++) {
                    training.follow(
                            new LocalRules(problem.arena()).start(random.nextBoolean(), random.nextBoolean() ? 3 : -3),
                            0);
                }
            }
            Collections.shuffle(examples, random);
            float rate = FIRST_RATE * Math.min(1, 0.02f + 1.5f * (rounds - round) / rounds);
            double loss = 0;
            for (Example example : examples) {
                loss += fit.learn(example, rate);
            }
            if (round % 20 == 19) {
                System.out.printf(
                        Locale.ROOT, "round %d: mean squared error %.2f%n", round + 1, loss / examples.size() / 2);
            }
        }
        return fit.toFile();
    }

    /** Plays on from a situation, and makes an example of each on the way back, when more is known of what follows. */
    private Sizes follow(Situation now, int depth) {
        if (depth == LONGEST_LINE || fight.status(now) != Status.OPEN) {
            return guess(now);
        }
        boolean attacker = now.attackerMoves;
        List<Situation> children = new ArrayList<>();
        List<Sizes> sizes = new ArrayList<>();
        for (int move : fight.actions(now)) {
            children.add(fight.next(now, move));
            sizes.add(guess(children.get(children.size() - 1)));
        }
        if (!children.isEmpty()) {
            int chosen = choose(sizes, attacker);
            sizes.set(chosen, follow(children.get(chosen), depth + 1));
        }
        double win = NO_SIZE;
        double loss = 1;
        for (Sizes child : sizes) {
            win = Math.min(win, 1 + child.win(attacker));
            loss = Math.min(NO_SIZE, loss + child.win(!attacker));
        }
        Sizes result = attacker ? new Sizes(win, loss) : new Sizes(loss, win);
        FightFeatures features = fight.describe(now);
        int[] numbers = IntStream.range(0, features.size()).map(features::get).toArray();
        examples.add(new Example(
                numbers, attacker, (float) StrictMath.log(result.proof), (float) StrictMath.log(result.disproof)));
        return result;
    }

    /** Mixes what a search meets: the best move, the one that is hardest to decide, and any at all. */
    private int choose(List<Sizes> sizes, boolean attacker) {
        int style = random.nextInt(5);
        if (style == 0) {
            return random.nextInt(sizes.size());
        }
        int chosen = 0;
        double best = 0;
        for (int child = 0; child < sizes.size(); child++) {
            Sizes size = sizes.get(child);
            double appeal = style == 1 ? Math.min(size.proof, size.disproof) : size.win(!attacker) / size.win(attacker);
            appeal /= 0.01 + random.nextDouble();
            if (appeal > best) {
                best = appeal;
                chosen = child;
            }
        }
        return chosen;
    }

    private Sizes guess(Situation now) {
        return switch (fight.status(now)) {
            case PROVEN -> new Sizes(SETTLED_SIZE, NO_SIZE);
            case DISPROVEN -> new Sizes(NO_SIZE, SETTLED_SIZE);
            case OPEN ->
                new Sizes(SIZES[Network.logProof(fight.guess(now))], SIZES[Network.logDisproof(fight.guess(now))]);
        };
    }
}
