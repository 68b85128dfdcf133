package dev.mcts.curling;

import dev.mcts.api.ActionSpace;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.rng.UniformRandomProvider;

/** The intents that a position offers, and the policy that draws among them. */
@SuppressWarnings("EnumOrdinal") // Ordinals index tables that are built from values().
final class CandidateIntents {
    private static final CandidateShot[] PLAYS = CandidateShot.values();

    /** For each standing, every intent as many times as its weight. */
    private static final Intent[][] TICKETS =
            Arrays.stream(HouseControl.values()).map(CandidateIntents::tickets).toArray(Intent[][]::new);

    /** Positions share a few thousand lists at most, and planners recognise one that they have seen. */
    private static final Map<Offer, ActionSpace<Intent>> SPACES = new ConcurrentHashMap<>();

    private record Offer(HouseControl standing, int plays) {
        ActionSpace<Intent> space() {
            return ActionSpace.of(Intent.ALL.stream()
                    .filter(intent -> (plays & bit(intent.play)) != 0)
                    .sorted(Comparator.comparingInt(intent -> -intent.play.weight(standing)))
                    .toList());
        }
    }

    private CandidateIntents() {}

    /** Returns the intents in order of falling weight. */
    static ActionSpace<Intent> of(MutablePosition layout, ShotRules rules) {
        HouseControl standing = HouseControl.of(layout);
        int protectedStones = rules.protectedStones(layout);
        int plays = 0;
        for (CandidateShot play : PLAYS) {
            plays |= play.isOffered(layout, standing, protectedStones) ? bit(play) : 0;
        }
        var offer = new Offer(standing, plays);
        ActionSpace<Intent> known = SPACES.get(offer);
        return known != null ? known : SPACES.computeIfAbsent(offer, Offer::space);
    }

    /** Draws tickets until one is offered, which is cheaper than listing the offers: the first nearly always is. */
    static Intent draw(MutablePosition layout, ShotRules rules, UniformRandomProvider rng) {
        HouseControl standing = HouseControl.of(layout);
        int protectedStones = rules.protectedStones(layout);
        Intent[] tickets = TICKETS[standing.ordinal()];
        while (true) {
            Intent intent = tickets[rng.nextInt(tickets.length)];
            if (intent.play.isOffered(layout, standing, protectedStones)) {
                return intent;
            }
        }
    }

    private static Intent[] tickets(HouseControl standing) {
        return Intent.ALL.stream()
                .map(intent -> Collections.nCopies(intent.play.weight(standing), intent))
                .flatMap(List::stream)
                .toArray(Intent[]::new);
    }

    private static int bit(CandidateShot play) {
        return 1 << play.ordinal();
    }
}
