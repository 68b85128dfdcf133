package dev.mcts.go.sgf;

import dev.mcts.go.RuleSet;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code KM} as servers and people write it. Chinese records count in stones, of which each is two points. */
final class Komi {
    private static final Pattern WRITTEN = Pattern.compile(
            "(?<sign>[+-]?) ?(?<number>[0-9]{1,9}+(?:\\.[0-9]*+)?|\\.[0-9]++)?(?:[ 又]?(?<fraction>1/2|[13]/4))? ?"
                    + "(?<unit>points?|pts?\\.?|moku|komi|目|点|點|집|stones?|子)? ?(?<half>半|반)?");
    /** From here on, a whole number of quarter hundreds is in hundredths whoever wrote it. */
    private static final int SMALLEST_IN_HUNDREDTHS = 250;
    /** Fox's Chinese records have komi in stones, but some in points. No komi is this many stones. */
    private static final int TOO_MANY_STONES = 5;

    private Komi() {}

    static OptionalDouble of(SgfNode root) {
        String written = root.value("KM").orElse("");
        String text = Normalizer.normalize(written.replaceAll("[½¼¾]", " $0"), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace(',', '.')
                .replace('\u2212', '-')
                .replace('\u2044', '/')
                .replaceAll("\\s+", " ")
                .strip();
        if (text.isEmpty() || text.equals("?")) {
            return OptionalDouble.empty();
        }
        Matcher parts = WRITTEN.matcher(text);
        if (!parts.matches() || (parts.group("number") == null && parts.group("fraction") == null)) {
            throw root.fault(SgfPoints.quote("KM", written) + " is not a komi, such as KM[6.5]");
        }
        double amount = Double.parseDouble(part(parts, "number", "0")) + (parts.group("half") == null ? 0 : 0.5);
        amount += switch (part(parts, "fraction", "")) {
            case "1/4" -> 0.25;
            case "1/2" -> 0.5;
            case "3/4" -> 0.75;
            default -> 0;
        };
        String unit = part(parts, "unit", "");
        boolean inStones = unit.matches("stones?|子");
        if (text.matches("[+-]?[0-9]++") && isInHundredths(amount, root)) {
            amount /= 100;
            boolean isChinese = GameLoader.rules(root).equals(Optional.of(RuleSet.CHINESE));
            inStones = amount < TOO_MANY_STONES && (isChinese || amount % 0.5 == 0.25);
        }
        return OptionalDouble.of((text.startsWith("-") ? -amount : amount) * (inStones ? 2 : 1) + 0.0);
    }

    private static boolean isInHundredths(double amount, SgfNode root) {
        boolean byFox = root.values("AP").stream()
                .anyMatch(program -> program.toLowerCase(Locale.ROOT).contains("foxwq"));
        return amount % 25 == 0 && (byFox || amount >= SMALLEST_IN_HUNDREDTHS);
    }

    private static String part(Matcher parts, String name, String absent) {
        return Optional.ofNullable(parts.group(name)).orElse(absent);
    }
}
