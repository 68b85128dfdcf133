package dev.mcts.go.internal.feature;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The weights file: a line with the version, sections such as {@code [tree line]} that hold a feature and its strength
 * on each line, and {@code [end]}, which shows that nothing was cut off. A feature left out has strength 1. Blank lines
 * and those that start with {@code //} are skipped, since {@code #} is a point of a pattern.
 */
public final class WeightsText {
    private static final String FORMAT = "mcts-go-weights";
    private static final String HEADER = FORMAT + " 1";
    private static final String END = "[end]";
    private static final String COMMENT = "//";
    private static final String PLAYOUT = "playout";
    private static final String TREE = "tree";
    private static final double LEAST = 1e-6;
    private static final double GREATEST = 1e6;
    private static final int LONGEST_QUOTE = 60;
    private static final MathContext DIGITS = new MathContext(3);

    private record Entry(int line, double strength) {}

    private record Section(int line, Map<String, Entry> entries) {}

    /** What has been read and not yet claimed by a group, by heading. */
    private final Map<String, Section> sections = new LinkedHashMap<>();

    private WeightsText() {}

    /** Returns the text of models, with strengths to three digits and a comment on top. */
    public static String format(Models models, String comment) {
        StringBuilder text = new StringBuilder(HEADER).append('\n');
        comment.lines()
                .forEach(line -> text.append((COMMENT + " " + line).strip()).append('\n'));
        format(PLAYOUT, models.playout(), text);
        format(TREE, models.tree(), text);
        return text.append('\n').append(END).append('\n').toString();
    }

    private static void format(String owner, Model model, StringBuilder text) {
        for (int index = 0; index < model.groups().size(); index++) {
            Group group = model.groups().get(index);
            text.append('\n').append(heading(owner, group.name())).append('\n');
            for (int feature = 1; feature < group.length(); feature++) {
                double strength = Math.max(LEAST, Math.min(GREATEST, model.strength(index, feature)));
                if (strength != 1) {
                    text.append(group.features().get(feature - 1))
                            .append(' ')
                            .append(new BigDecimal(strength, DIGITS)
                                    .stripTrailingZeros()
                                    .toPlainString())
                            .append('\n');
                }
            }
        }
    }

    /**
     * Returns the models in a text.
     *
     * @throws IllegalArgumentException if it is not of this format; the message names the line
     */
    public static Models parse(String text) {
        WeightsText file = new WeightsText();
        file.read(text.replace("\uFEFF", "").lines().iterator());
        Diamonds diamonds = file.diamonds();
        Models models = new Models(
                file.model(PLAYOUT, PlayoutFeatures.GROUPS),
                diamonds,
                file.model(TREE, new TreeFeatures(diamonds).groups()));
        file.sections.forEach((heading, section) -> {
            throw fault(section.line, "there is no section " + quote(heading));
        });
        return models;
    }

    private void read(Iterator<String> lines) {
        boolean hasBegun = false;
        boolean hasEnded = false;
        Section section = null;
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().replace('\t', ' ').strip();
            if (line.isEmpty() || line.startsWith(COMMENT)) {
                continue;
            }
            if (!hasBegun) {
                checkHeader(line, number);
                hasBegun = true;
            } else if (hasEnded) {
                throw fault(number, "nothing may follow " + END);
            } else if (line.equals(END)) {
                hasEnded = true;
            } else if (line.startsWith("[")) {
                section = new Section(number, new LinkedHashMap<>());
                if (sections.put(line, section) != null) {
                    throw fault(number, quote(line) + " comes twice");
                }
            } else if (section == null) {
                throw fault(number, "expected a section such as [tree line], but found " + quote(line));
            } else {
                add(section, line, number);
            }
        }
        if (!hasEnded) {
            throw new IllegalArgumentException(
                    hasBegun ? "the weights are cut off before " + END : "the weights are empty");
        }
    }

    private static void checkHeader(String line, int number) {
        if (!line.equals(HEADER)) {
            throw fault(
                    number,
                    line.startsWith(FORMAT)
                            ? "this release reads " + HEADER + ", but found " + quote(line)
                            : "weights start with " + HEADER + " and are UTF-8, but found " + quote(line));
        }
    }

    private static void add(Section section, String line, int number) {
        int space = line.indexOf(' ');
        double strength = space < 0 ? Double.NaN : numberOrNaN(line.substring(space));
        if (!(strength >= LEAST && strength <= GREATEST)) {
            throw fault(number, "expected a feature and a strength from 0.000001 to 1000000, but found " + quote(line));
        }
        String feature = line.substring(0, space);
        if (section.entries.put(feature, new Entry(number, strength)) != null) {
            throw fault(number, quote(feature) + " comes twice");
        }
    }

    private static double numberOrNaN(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    private Diamonds diamonds() {
        Section section = sections.get(heading(TREE, Diamonds.NAME));
        List<String> names = new ArrayList<>(section == null ? List.of() : section.entries.keySet());
        if (names.size() > Diamonds.MOST) {
            throw fault(requireNonNull(section).line, "there may be at most " + Diamonds.MOST + " diamonds");
        }
        names.removeIf(name -> Diamond.parse(name) == 0);
        return new Diamonds(names);
    }

    private Model model(String owner, List<Group> groups) {
        double[][] strengths = new double[groups.size()][];
        for (int index = 0; index < strengths.length; index++) {
            strengths[index] = strengths(heading(owner, groups.get(index).name()), groups.get(index));
        }
        return new Model(groups, strengths);
    }

    private double[] strengths(String heading, Group group) {
        Section section = sections.remove(heading);
        Map<String, Entry> entries = section == null ? new LinkedHashMap<>() : section.entries;
        double[] strengths = new double[group.length()];
        strengths[Group.NONE] = 1;
        for (int feature = 1; feature < strengths.length; feature++) {
            Entry entry = entries.remove(group.features().get(feature - 1));
            strengths[feature] = entry == null ? 1 : entry.strength;
        }
        entries.forEach((feature, entry) -> {
            throw fault(entry.line, heading + " has no feature " + quote(feature));
        });
        return strengths;
    }

    private static String heading(String owner, String group) {
        return "[" + owner + " " + group + "]";
    }

    private static String quote(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + start.replaceAll("\\p{Cntrl}", "?") + '"';
    }

    private static IllegalArgumentException fault(int line, String cause) {
        return new IllegalArgumentException("line " + line + ": " + cause);
    }
}
