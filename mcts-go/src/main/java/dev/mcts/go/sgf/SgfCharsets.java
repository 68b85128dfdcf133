package dev.mcts.go.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads which charset a file declares, by a byte-order mark or the CA property. Nothing is guessed. */
final class SgfCharsets {
    private static final Pattern DECLARATION =
            Pattern.compile("[(;\\]]\\s*+C[a-z]*+A[a-z]*+\\s*+\\[\\s*+([A-Za-z0-9][\\w.:+-]{0,40})\\s*+]");
    private static final String SYNTAX = "(;CA[])";

    private SgfCharsets() {}

    static Optional<Charset> declaredBy(byte[] bytes) {
        String raw = new String(bytes, ISO_8859_1);
        if (raw.startsWith("\u00EF\u00BB\u00BF")) {
            return Optional.of(UTF_8);
        }
        if (raw.startsWith("\u00FF\u00FE") || raw.startsWith("\u00FE\u00FF")) {
            return Optional.of(UTF_16);
        }
        Matcher declaration = DECLARATION.matcher(raw);
        if (!declaration.find() || !Charset.isSupported(declaration.group(1))) {
            return Optional.empty();
        }
        Charset charset = Charset.forName(declaration.group(1));
        if (!new String(SYNTAX.getBytes(ISO_8859_1), charset).equals(SYNTAX)) {
            return Optional.empty(); // The declaration was legible as ASCII, so it cannot be true.
        }
        // Files that say GB2312 often use characters of its supersets.
        return Optional.of(charset.name().equals("GB2312") ? Charset.forName("GB18030") : charset);
    }
}
