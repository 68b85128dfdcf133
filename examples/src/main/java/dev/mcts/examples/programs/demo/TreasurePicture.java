package dev.mcts.examples.programs.demo;

import dev.mcts.examples.problems.TreasureHunt;
import dev.mcts.examples.problems.TreasureHunt.Place;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;

/** Draws the field as the state tree sees it: its cells, coloured by value, each with an arrow for its best heading. */
final class TreasurePicture {
    private static final int FIELD = 768;
    private static final int LEFT = 30;
    private static final int TOP = 80;
    private static final int KEY_LEFT = LEFT + FIELD + 24;
    private static final int KEY_HEIGHT = 360;
    /** From the lowest value to the highest. */
    private static final List<Color> SCALE =
            List.of(new Color(0xF1A340), new Color(0xF7F7F7), new Color(0xA6D4EA), new Color(0x3F8FCB));

    private static final Color TRAIL = new Color(0xC2185B);
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 14);

    private final BufferedImage image = new BufferedImage(KEY_LEFT + 150, TOP + FIELD + 36, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D canvas = image.createGraphics();
    private final TreasureHunt hunt;
    private final double pixelsAUnit;
    private final double lowest;
    private final double highest;

    private TreasurePicture(TreasureHunt hunt, List<TreasureCell> cells) {
        lowest = cells.stream().mapToDouble(TreasureCell::value).min().orElseThrow();
        highest = Math.max(
                lowest + 0.003,
                cells.stream().mapToDouble(TreasureCell::value).max().orElseThrow());
        this.hunt = hunt;
        pixelsAUnit = (double) FIELD / hunt.size();
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    static BufferedImage draw(TreasureHunt hunt, List<TreasureCell> cells, List<Place> trail) {
        TreasurePicture picture = new TreasurePicture(hunt, cells);
        cells.forEach(picture::drawCell);
        picture.drawLandmarks();
        picture.drawTrail(trail);
        picture.drawCaptions();
        picture.drawKey();
        picture.canvas.dispose();
        return picture.image;
    }

    private void drawCell(TreasureCell cell) {
        Rectangle2D area = rectangle(cell.x(), cell.y(), cell.width(), cell.height());
        canvas.setColor(colour(cell.value()));
        canvas.fill(area);
        canvas.setColor(new Color(0, 0, 0, 50));
        canvas.draw(area);

        Path2D arrow = new Path2D.Double();
        arrow.moveTo(-1, 0);
        arrow.lineTo(1, 0);
        arrow.moveTo(0.3, 0.5);
        arrow.lineTo(1, 0);
        arrow.lineTo(0.3, -0.5);
        AffineTransform placement = AffineTransform.getTranslateInstance(area.getCenterX(), area.getCenterY());
        double reach = Math.min(16, 0.33 * Math.min(area.getWidth(), area.getHeight()));
        placement.scale(reach, -reach);
        placement.rotate(cell.heading().east(), cell.heading().north());
        canvas.setColor(new Color(0x202020));
        canvas.draw(placement.createTransformedShape(arrow));
    }

    private void drawLandmarks() {
        double holeCorner = (hunt.size() - hunt.holeSide()) / 2;
        Rectangle2D hole = rectangle(holeCorner, holeCorner, hunt.holeSide(), hunt.holeSide());
        Rectangle2D treasure = rectangle(hunt.size() - 1, hunt.size() - 1, 1, 1);
        canvas.setColor(new Color(0x303030));
        canvas.fill(hole);
        canvas.setColor(new Color(0xFFD600));
        canvas.fill(treasure);
        canvas.setFont(TEXT.deriveFont(Font.BOLD));
        canvas.setColor(Color.WHITE);
        write("hole: -0.5", hole.getCenterX(), hole.getCenterY() + 5, 0.5);
        canvas.setColor(Color.BLACK);
        write("treasure: +1", LEFT + FIELD, TOP - 7, 1);
        write("start", LEFT, TOP + FIELD + 20, 0);
    }

    private void drawTrail(List<Place> trail) {
        canvas.setColor(TRAIL);
        Path2D line = new Path2D.Double();
        line.moveTo(pixelX(trail.get(0).x()), pixelY(trail.get(0).y()));
        for (Place place : trail) {
            line.lineTo(pixelX(place.x()), pixelY(place.y()));
            canvas.fill(new Ellipse2D.Double(pixelX(place.x()) - 4, pixelY(place.y()) - 4, 8, 8));
        }
        canvas.setStroke(new BasicStroke(2.5f));
        canvas.draw(line);
    }

    private void drawCaptions() {
        canvas.setColor(Color.BLACK);
        canvas.setFont(TEXT.deriveFont(Font.BOLD, 18));
        write("What the state tree learned in one episode of Treasure Hunt", LEFT, 30, 0);
        canvas.setFont(TEXT);
        write(
                "Each box is a cell, and its arrow the best heading. Cells are small where simulations went often.",
                LEFT,
                52,
                0);
    }

    private void drawKey() {
        write("estimated return", KEY_LEFT, TOP + 12, 0);
        int top = TOP + 30;
        for (int row = 0; row <= KEY_HEIGHT; row++) {
            double value = highest - (highest - lowest) * row / KEY_HEIGHT;
            canvas.setColor(colour(value));
            canvas.fillRect(KEY_LEFT, top + row, 24, 1);
            if (row % (KEY_HEIGHT / (SCALE.size() - 1)) == 0) {
                canvas.setColor(Color.BLACK);
                write(String.format(Locale.ROOT, "%.3f", value), KEY_LEFT + 32, top + row + 5, 0);
            }
        }
        int below = top + KEY_HEIGHT + 40;
        write("the walk", KEY_LEFT + 32, below + 5, 0);
        canvas.setColor(TRAIL);
        canvas.drawLine(KEY_LEFT, below, KEY_LEFT + 24, below);
    }

    /** Writes text with the given share of its width to the left of {@code x}. */
    private void write(String text, double x, double y, double shareLeft) {
        canvas.drawString(text, (float) (x - shareLeft * canvas.getFontMetrics().stringWidth(text)), (float) y);
    }

    private Rectangle2D rectangle(double x, double y, double width, double height) {
        return new Rectangle2D.Double(pixelX(x), pixelY(y + height), width * pixelsAUnit, height * pixelsAUnit);
    }

    private double pixelX(double x) {
        return LEFT + x * pixelsAUnit;
    }

    private double pixelY(double y) {
        return TOP + FIELD - y * pixelsAUnit;
    }

    private Color colour(double value) {
        double position = Math.max(0, Math.min(1, (value - lowest) / (highest - lowest))) * (SCALE.size() - 1);
        int stop = Math.min((int) position, SCALE.size() - 2);
        float[] rgb = SCALE.get(stop).getRGBColorComponents(null);
        float[] next = SCALE.get(stop + 1).getRGBColorComponents(null);
        for (int channel = 0; channel < rgb.length; channel++) {
            rgb[channel] += (float) (position - stop) * (next[channel] - rgb[channel]);
        }
        return new Color(rgb[0], rgb[1], rgb[2]);
    }
}
