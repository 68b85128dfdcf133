package dev.mcts.go;

import java.util.Locale;
import java.util.Optional;

/**
 * How a game is counted. Under every rule set the engine's own moves keep to positional superko and are no suicide.
 * Later releases may add rule sets, so give a {@code switch} on this a default.
 */
public enum RuleSet {
    /** Stones and territory count, and White gets a point for each handicap stone. */
    CHINESE,
    /** Territory and prisoners count, but no eye in a seki. Korean games are counted alike. */
    JAPANESE,
    /** As {@link #CHINESE}, but the first handicap stone is free. */
    AGA,
    /** Stones and territory count, White gets nothing for a handicap, and an opponent may commit suicide. */
    NEW_ZEALAND;

    /**
     * Returns the rule set that a record or a server means by a name such as {@code Japanese}, {@code JP} or {@code
     * new_zealand}, in any letter case, or nothing if the name is unknown.
     */
    public static Optional<RuleSet> named(String name) {
        String letters = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}]|rules?|scoring", "");
        return Optional.ofNullable(
                switch (letters) {
                    case "chinese", "china", "cn", "area", "ing", "goe", "inggoe", "中国", "中國", "中国规则" -> CHINESE;
                    case "japanese", "japan", "jp", "jpn", "territory", "korean", "korea", "kr", "日本", "日本规则", "한국" ->
                        JAPANESE;
                    case "aga", "bga", "french" -> AGA;
                    case "nz", "newzealand", "tromptaylor" -> NEW_ZEALAND;
                    default -> null;
                });
    }

    boolean countsTerritory() {
        return this == JAPANESE;
    }

    /** Returns the points that White gets for Black's handicap stones. */
    int compensation(int handicap) {
        return switch (this) {
            case CHINESE -> handicap;
            case AGA -> Math.max(0, handicap - 1);
            case JAPANESE, NEW_ZEALAND -> 0;
        };
    }
}
