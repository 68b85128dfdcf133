package dev.mcts.go.internal.training;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Symmetries;
import dev.mcts.go.internal.feature.Diamond;
import dev.mcts.go.internal.feature.Diamonds;
import dev.mcts.go.internal.feature.Features;
import dev.mcts.go.internal.feature.Model;
import dev.mcts.go.internal.feature.Models;
import dev.mcts.go.internal.feature.PlayoutFeatures;
import dev.mcts.go.internal.feature.Surroundings;
import dev.mcts.go.internal.feature.TreeFeatures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.function.ObjIntConsumer;

/**
 * One run of learning: it picks positions, finds the common diamonds, and fits the playout and the tree in turn.
 *
 * <p>A contest holds the move played and a uniform sample of its rivals. Given the sample, the winner is still chosen in
 * proportion to strength (McFadden's sampling of alternatives), so the fit tends to the same strengths as with all
 * rivals, at an eighth of the cost on 19x19.
 */
public final class Training {
    private static final int RIVALS = 31;
    private static final int MOST_SWEEPS = 30;
    private static final double LEAST_GAIN = 1e-4;
    private static final int MOST_DIAMONDS = 5_000;
    private static final int LEAST_PLAYS_OF_A_DIAMOND = 10;

    private record Count(long key, int plays) {}

    private final List<Recording> games;
    private final int[] samples;
    private final int positions;
    private final DoubleConsumer progress;

    /** Spreads at most so many positions evenly over games, which gives short games on small boards their say. */
    public Training(List<Recording> games, int mostPositions, DoubleConsumer progress) {
        this.games = games;
        this.progress = progress;
        samples = new int[games.size()];
        List<Integer> shortestFirst = new ArrayList<>();
        for (int game = 0; game < samples.length; game++) {
            shortestFirst.add(game);
        }
        shortestFirst.sort(Comparator.comparingInt(game -> games.get(game).choices()));
        int taken = 0;
        int gamesLeft = samples.length;
        for (int game : shortestFirst) {
            samples[game] = Math.min(games.get(game).choices(), (mostPositions - taken) / gamesLeft--);
            taken += samples[game];
        }
        positions = taken;
    }

    /** Returns about how many bytes a run needs at its peak. */
    public long bytes() {
        int groups = new TreeFeatures(new Diamonds(List.of())).groups().size();
        return (long) positions * (RIVALS + 1) * (Character.BYTES * groups + Float.BYTES);
    }

    public Models run() {
        Model playout = fit(new PlayoutFeatures(), 0, 0.3);
        Diamonds diamonds = commonDiamonds();
        return new Models(playout, diamonds, fit(new TreeFeatures(diamonds), 0.3, 1));
    }

    private void replay(ObjIntConsumer<Board> visitor) {
        Random random = new Random(0);
        for (int game = 0; game < samples.length; game++) {
            games.get(game).replay(samples[game], random, visitor);
        }
    }

    private Model fit(Features features, double startShare, double endShare) {
        Fit fit = new Fit(features.groups(), contests(features));
        double objective = fit.objective();
        double gain = Double.POSITIVE_INFINITY;
        for (int sweep = 1; sweep <= MOST_SWEEPS && gain >= LEAST_GAIN * positions; sweep++) {
            progress.accept(startShare + (endShare - startShare) * sweep / (MOST_SWEEPS + 1));
            fit.sweep();
            gain = fit.objective() - objective;
            objective += gain;
        }
        progress.accept(endShare);
        return fit.model();
    }

    private Contests contests(Features features) {
        Contests contests = new Contests(features.groups().size(), positions, positions * (RIVALS + 1));
        Offer offer = new Offer(features);
        Random random = new Random(1);
        replay((board, played) -> {
            if (offer.read(board, played)) {
                contests.add(offer.team(board, played));
                for (int rival = 0; rival < RIVALS && offer.rivals() > 0; rival++) {
                    contests.add(offer.team(board, offer.take(random.nextInt(offer.rivals()))));
                }
                contests.close();
            }
        });
        return contests;
    }

    private Diamonds commonDiamonds() {
        long[] keys = playedDiamonds();
        Arrays.sort(keys);
        List<Count> counts = new ArrayList<>();
        for (int start = 0, end = 0; start < keys.length; start = end) {
            while (end < keys.length && keys[end] == keys[start]) {
                end++;
            }
            if (end - start >= LEAST_PLAYS_OF_A_DIAMOND) {
                counts.add(new Count(keys[start], end - start));
            }
        }
        return new Diamonds(counts.stream()
                .sorted(Comparator.comparingInt(Count::plays).reversed())
                .limit(MOST_DIAMONDS)
                .map(count -> Diamond.name(count.key))
                .toList());
    }

    /** Returns the diamonds of each size around each move played, in the orientation with the least key. */
    private long[] playedDiamonds() {
        long[] keys = new long[Diamond.RINGS * positions];
        Arrays.fill(keys, Long.MAX_VALUE);
        Surroundings surroundings = new Surroundings();
        int[] next = {0};
        replay((board, played) -> {
            surroundings.read(board);
            for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
                long image = Diamond.turn(surroundings.of(played), symmetry);
                for (int ring = 0; ring < Diamond.RINGS; ring++) {
                    keys[next[0] + ring] = Math.min(keys[next[0] + ring], Diamond.key(image, ring + 1));
                }
            }
            next[0] += Diamond.RINGS;
        });
        return keys;
    }
}
