package dev.shaderlens.intellij.preview;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.stream.Stream;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** An icon drawn in a square of 16, in a colour of its own or else that of the text. */
record Glyph(Shape shape, @Nullable Color color) implements Icon {
  static final Glyph PLAY =
      new Glyph(new Polygon(new int[] {4, 13, 4}, new int[] {3, 8, 13}, 3), null);
  static final Glyph PAUSE =
      strokes(2.6f, new Line2D.Double(5.5, 4, 5.5, 12), new Line2D.Double(10.5, 4, 10.5, 12));
  static final Glyph CLOSE =
      strokes(1.3f, new Line2D.Double(4, 4, 12, 12), new Line2D.Double(12, 4, 4, 12));
  static final Glyph RESET =
      strokes(
          1.3f,
          new Arc2D.Double(3.5, 3.5, 9, 9, 150, -300, Arc2D.OPEN),
          new Line2D.Double(3.5, 2.8, 3.5, 6.2),
          new Line2D.Double(3.5, 6.2, 7, 6.2));
  static final Glyph SAVE =
      strokes(
          1.3f,
          new Line2D.Double(8, 2.5, 8, 10),
          new Line2D.Double(5, 7, 8, 10),
          new Line2D.Double(11, 7, 8, 10),
          new Line2D.Double(3, 13, 13, 13));

  static Glyph swatch(Color color) {
    return new Glyph(new RoundRectangle2D.Double(1, 1, 14, 14, 5, 5), color);
  }

  private static Glyph strokes(float width, Shape... lines) {
    Area all = new Area();
    Stream.of(lines)
        .map(
            new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                ::createStrokedShape)
        .map(Area::new)
        .forEach(all::add);
    return new Glyph(all, null);
  }

  @Override
  public void paintIcon(Component owner, Graphics graphics, int x, int y) {
    Graphics2D pen = (Graphics2D) graphics.create(x, y, getIconWidth(), getIconHeight());
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setColor(
        color != null
            ? color
            : owner.isEnabled() ? owner.getForeground() : new Color(128, 128, 128, 90));
    pen.fill(shape);
    if (color != null) {
      pen.setColor(new Color(128, 128, 128, 120));
      pen.draw(shape);
    }
    pen.dispose();
  }

  @Override
  public int getIconWidth() {
    return 16;
  }

  @Override
  public int getIconHeight() {
    return 16;
  }
}
