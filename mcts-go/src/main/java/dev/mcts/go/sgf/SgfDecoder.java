package dev.mcts.go.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Turns a file into text game by game, since {@code CA} is a property of each. Where a game ends depends on its
 * charset: in Shift_JIS, GBK and Big5 the second byte of a character can be a backslash or a bracket.
 */
final class SgfDecoder {
    private static final Pattern DECLARATION =
            Pattern.compile("[(;\\]]\\s*+C[a-z]*+A[a-z]*+\\s*+\\[\\s*+([A-Za-z0-9][\\w.:+-]{0,40})\\s*+]");
    private static final String SYNTAX = "(;CA[])";
    /** The detector wants half a dozen characters beyond ASCII, and many records have one. So it reads them again. */
    private static final int READINGS = 6;

    private final byte[] bytes;
    private final @Nullable Charset undeclared;
    private final Matcher game;
    private final Matcher declaration;
    private boolean hasDeclaration;

    private SgfDecoder(byte[] bytes, @Nullable Charset undeclared) {
        this.bytes = bytes;
        this.undeclared = undeclared;
        String raw = new String(bytes, ISO_8859_1);
        game = SgfParser.GAME_START.matcher(raw);
        declaration = DECLARATION.matcher(raw);
        hasDeclaration = declaration.find();
    }

    /** Without a charset for the games that declare none, each one's is detected. */
    static String decode(byte[] bytes, @Nullable Charset undeclared) {
        String marked = UniversalDetector.detectCharsetFromBOM(bytes);
        return marked != null && Charset.isSupported(marked)
                ? new String(bytes, Charset.forName(marked))
                : new SgfDecoder(bytes, undeclared).games();
    }

    private String games() {
        StringBuilder text = new StringBuilder(bytes.length);
        int done = 0;
        while (game.find(done)) {
            int start = game.start();
            Charset charset = declared(start).orElseGet(() -> undeclared != null ? undeclared : detected(start));
            int end = endOfGame(start, charset);
            text.append(new String(bytes, done, start - done, charset));
            text.append(new String(bytes, start, end - start, charset));
            done = end;
        }
        return text.append(new String(bytes, done, bytes.length - done, ISO_8859_1))
                .toString();
    }

    private Optional<Charset> declared(int start) {
        if (hasDeclaration && declaration.start() < start) {
            hasDeclaration = declaration.find(start);
        }
        boolean isOfLaterGame = hasDeclaration && game.find(start + 1) && game.start() <= declaration.start();
        if (!hasDeclaration || isOfLaterGame || !Charset.isSupported(declaration.group(1))) {
            return Optional.empty();
        }
        Charset named = Charset.forName(declaration.group(1));
        // Files that say GB2312 often use characters of its supersets.
        Charset charset = named.name().equals("GB2312") ? Charset.forName("GB18030") : named;
        // The declaration was legible as ASCII, so one of UTF-16 cannot be true.
        boolean isPossible = new String(SYNTAX.getBytes(ISO_8859_1), charset).equals(SYNTAX);
        return isPossible ? Optional.of(charset) : Optional.empty();
    }

    private Charset detected(int start) {
        int length = endOfGame(start, ISO_8859_1) - start;
        UniversalDetector detector = new UniversalDetector();
        for (int reading = 0; reading < READINGS && !detector.isDone(); reading++) {
            detector.handleData(bytes, start, length);
        }
        detector.dataEnd();
        String name = detector.getDetectedCharset();
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : ISO_8859_1; // FF[4]'s default.
    }

    /** Returns the index after the parenthesis that closes a game, or the end of the file. */
    private int endOfGame(int start, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        ByteBuffer in = ByteBuffer.wrap(bytes, start, bytes.length - start);
        CharBuffer out = CharBuffer.allocate(2);
        int depth = 0;
        boolean inValue = false;
        boolean escaped = false;
        while (in.hasRemaining()) {
            decoder.decode(in, out.clear().limit(1), true);
            if (out.position() == 0) {
                decoder.decode(in, out.limit(2), true); // A surrogate pair.
            }
            char c = out.get(0);
            if (inValue) {
                inValue = escaped || c != ']';
                escaped = !escaped && c == '\\';
            } else if (c == '[') {
                inValue = true;
            } else if (c == '(') {
                depth++;
            } else if (c == ')' && --depth == 0) {
                return in.position();
            }
        }
        return bytes.length;
    }
}
