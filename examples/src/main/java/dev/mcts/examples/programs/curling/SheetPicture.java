package dev.mcts.examples.programs.curling;

import static dev.mcts.curling.Sheet.BACK_LINE;
import static dev.mcts.curling.Sheet.HOG_LINE;
import static dev.mcts.curling.Sheet.HOUSE_RADIUS;
import static dev.mcts.curling.Sheet.STONE_RADIUS;
import static dev.mcts.curling.Sheet.TEE_LINE;

import dev.mcts.curling.Curling;
import dev.mcts.curling.ShotResult;
import dev.mcts.curling.Stone;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * Draws shots on the far end of the sheet, a panel each: the stones where they end, their paths, and outlines where they
 * were. The team with the hammer is yellow.
 */
final class SheetPicture {
    private static final int COLUMNS = 8;
    private static final int MARGIN = 8;
    private static final int CAPTION_HEIGHT = 38;
    private static final double NEAR_EDGE = HOG_LINE - 0.4;
    private static final double FAR_EDGE = BACK_LINE + 0.5;
    private static final double[] RINGS = {HOUSE_RADIUS, 1.219, 0.610, 0.152};

    private static final Color ICE = new Color(0xF6FAFD);
    private static final Color[] RING_COLOURS = {new Color(0xBBD5EE), ICE, new Color(0xF3CBCB), ICE};
    private static final Color LINE = new Color(0x9AA5AE);
    private static final Color INK = new Color(0x22282D);
    private static final Color RED = new Color(0xC8281E);
    private static final Color YELLOW = new Color(0xE0A400);

    private final Curling game;
    private final Graphics2D pen;
    private final double pixelsPerMetre;

    private SheetPicture(Curling game, Graphics2D pen, double pixelsPerMetre) {
        this.game = game;
        this.pen = pen;
        this.pixelsPerMetre = pixelsPerMetre;
    }

    static BufferedImage of(Curling game, List<Delivery> deliveries) {
        double pixelsPerMetre = deliveries.size() == 1 ? 80 : 48;
        int panelWidth = (int) (game.sheetWidth() * pixelsPerMetre) + MARGIN;
        int panelHeight = (int) ((FAR_EDGE - NEAR_EDGE) * pixelsPerMetre) + CAPTION_HEIGHT + MARGIN;
        int columns = Math.min(COLUMNS, deliveries.size());
        int rows = (deliveries.size() + columns - 1) / columns;
        var image = new BufferedImage(columns * panelWidth + MARGIN, rows * panelHeight, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
        canvas.setColor(Color.WHITE);
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        for (int index = 0; index < deliveries.size(); index++) {
            var pen = (Graphics2D) canvas.create(
                    MARGIN + index % columns * panelWidth, index / columns * panelHeight, panelWidth, panelHeight);
            new SheetPicture(game, pen, pixelsPerMetre).draw(deliveries.get(index));
            pen.dispose();
        }
        canvas.dispose();
        return image;
    }

    private void draw(Delivery delivery) {
        ShotResult result = game.execute(delivery.before(), delivery.shot());
        drawCaption(delivery, result);
        drawIce();
        for (List<Stone> path : game.paths(delivery.before(), delivery.shot())) {
            drawPath(path);
        }
        for (Stone stone : result.position().stones()) {
            paint(disc(stone.x(), stone.y(), STONE_RADIUS), colour(stone), INK);
        }
    }

    private void drawCaption(Delivery delivery, ShotResult result) {
        int shot = delivery.before().shot();
        int score = result.position().score();
        String standing = score == 0 ? "nobody lies" : (score > 0 ? "yellow" : "red") + " lies " + Math.abs(score);
        pen.setColor(INK);
        pen.drawString(
                "Shot " + shot + (shot % 2 == 1 ? " by yellow; " : " by red; ") + (result.isFoul() ? "foul" : standing),
                0,
                16);
        pen.drawString(delivery.description(), 0, 31);
    }

    /** Leaves the pen measuring in metres, and confined to the ice. */
    private void drawIce() {
        double side = game.sheetWidth() / 2;
        pen.translate(side * pixelsPerMetre, CAPTION_HEIGHT + FAR_EDGE * pixelsPerMetre);
        pen.scale(pixelsPerMetre, -pixelsPerMetre);
        pen.setStroke(new BasicStroke((float) (1 / pixelsPerMetre)));
        var ice = new Rectangle2D.Double(-side, NEAR_EDGE, 2 * side, FAR_EDGE - NEAR_EDGE);
        paint(ice, ICE, LINE);
        pen.clip(ice);
        for (int ring = 0; ring < RINGS.length; ring++) {
            paint(disc(0, TEE_LINE, RINGS[ring]), RING_COLOURS[ring], RING_COLOURS[ring]);
        }
        pen.setColor(LINE);
        pen.draw(new Line2D.Double(0, NEAR_EDGE, 0, FAR_EDGE));
        for (double y : new double[] {HOG_LINE, TEE_LINE, BACK_LINE}) {
            pen.draw(new Line2D.Double(-side, y, side, y));
        }
        pen.setStroke(new BasicStroke((float) (1.4 / pixelsPerMetre)));
    }

    private void drawPath(List<Stone> path) {
        Stone start = path.get(0);
        var line = new Path2D.Double();
        line.moveTo(start.x(), start.y());
        path.forEach(point -> line.lineTo(point.x(), point.y()));
        pen.setColor(colour(start));
        pen.draw(line);
        pen.draw(disc(start.x(), start.y(), STONE_RADIUS));
    }

    private void paint(Shape shape, Color fill, Color outline) {
        pen.setColor(fill);
        pen.fill(shape);
        pen.setColor(outline);
        pen.draw(shape);
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Color colour(Stone stone) {
        return stone.hasHammer() ? YELLOW : RED;
    }
}
