package dev.mcts.core.internal.view;

import java.math.BigDecimal;
import java.math.MathContext;

/** How the page and the DOT file word a tree's states, actions and numbers. */
public final class TreeText {
    private static final int LONGEST = 2_000;
    private static final int REPLACEMENT = 0xfffd;
    private static final MathContext DIGITS = new MathContext(4);

    private TreeText() {}

    /** Returns an object's text, cut to length, with {@code \n} for every line break and nothing unprintable. */
    public static String of(Object object) {
        String text = String.valueOf(object).replaceAll("\\R", "\n").stripTrailing();
        StringBuilder shown = new StringBuilder();
        text.codePoints().limit(LONGEST).map(TreeText::printable).forEach(shown::appendCodePoint);
        return shown.length() < text.length() ? shown + "…" : shown.toString();
    }

    /** Returns four significant digits, but always the whole part and two decimals. */
    public static String number(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        double size = Math.abs(value);
        if (size >= 1e15 || (size < 1e-4 && size > 0)) {
            return exact.round(DIGITS).stripTrailingZeros().toString();
        }
        int digits = Math.max(DIGITS.getPrecision(), exact.precision() - exact.scale() + 2);
        return exact.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }

    private static int printable(int character) {
        boolean isControl = Character.isISOControl(character) && character != '\n' && character != '\t';
        return isControl || Character.getType(character) == Character.SURROGATE ? REPLACEMENT : character;
    }
}
