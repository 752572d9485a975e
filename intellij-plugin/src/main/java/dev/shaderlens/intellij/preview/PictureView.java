package dev.shaderlens.intellij.preview;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** The picture, fitted to the room that there is, with the inspected pixel marked. */
final class PictureView extends JComponent {
  private static final int MARGIN = 10;
  private static final int CHECK = 8;
  private static final int TIMEOUT_MILLIS = 10_000;

  private final Requests requests;
  private @Nullable BufferedImage image;
  private Dimension pixels = new Dimension(1, 1);
  private int step = 1;
  private Events.@Nullable Pixel marked;
  private boolean dimmed;
  private boolean readsMouse;
  private boolean inspectable;

  PictureView(Requests requests, Runnable playOrPause) {
    this.requests = requests;
    setName("Picture");
    setFocusable(true);
    Pointer pointer = new Pointer();
    addMouseListener(pointer);
    addMouseMotionListener(pointer);
    onKey("SPACE", playOrPause);
    onKey("ENTER", () -> inspect(new Events.Pixel(pixels.width / 2, pixels.height / 2)));
    onKey("ESCAPE", () -> requests.send("inspect"));
    onKey("LEFT", () -> moveMark(-1, 0));
    onKey("RIGHT", () -> moveMark(1, 0));
    onKey("UP", () -> moveMark(0, -1));
    onKey("DOWN", () -> moveMark(0, 1));
  }

  /** Waits for the network. A proxy that the IDE has set must not see the loopback address. */
  static BufferedImage fetch(Events.Frame frame) throws IOException {
    URLConnection connection = URI.create(frame.pixels()).toURL().openConnection(Proxy.NO_PROXY);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    int width = Math.max(1, Math.ceilDiv(frame.width(), frame.step()));
    int height = Math.max(1, Math.ceilDiv(frame.height(), frame.step()));
    BufferedImage fetched = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    try (InputStream bytes = connection.getInputStream()) {
      IntBuffer rgba = ByteBuffer.wrap(bytes.readAllBytes()).asIntBuffer();
      int[] argb = new int[width * height];
      Arrays.setAll(argb, i -> i < rgba.limit() ? Integer.rotateRight(rgba.get(i), Byte.SIZE) : 0);
      fetched.getRaster().setDataElements(0, 0, width, height, argb);
    }
    return fetched;
  }

  void show(Events.Frame frame, BufferedImage fetched) {
    image = fetched;
    pixels = new Dimension(frame.width(), frame.height());
    step = frame.step();
    repaint();
  }

  void show(Events.State state) {
    readsMouse = state.readsMouse();
    inspectable = state.inspectable();
    setCursor(
        Cursor.getPredefinedCursor(inspectable ? Cursor.CROSSHAIR_CURSOR : Cursor.DEFAULT_CURSOR));
    dim(false);
  }

  void dim(boolean on) {
    dimmed = on;
    repaint();
  }

  void mark(Events.@Nullable Pixel pixel) {
    marked = pixel;
    repaint();
  }

  private double scale() {
    return Math.max(
        1e-3,
        Math.min(
            (getWidth() - 2.0 * MARGIN) / pixels.width,
            (getHeight() - 2.0 * MARGIN) / pixels.height));
  }

  private Rectangle area() {
    int width = (int) (pixels.width * scale());
    int height = (int) (pixels.height * scale());
    return new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D pen = (Graphics2D) graphics.create();
    pen.setColor(new Color(0, 0, 0, 22));
    pen.fillRect(0, 0, getWidth(), getHeight());
    if (image != null) {
      Rectangle area = area();
      pen.clip(area);
      pen.translate(area.x, area.y);
      pen.setPaint(checks());
      pen.fillRect(0, 0, area.width, area.height);
      double block = scale() * step;
      pen.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION,
          block < 2
              ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
              : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
      pen.drawImage(image, AffineTransform.getScaleInstance(block, block), null);
      if (dimmed) {
        pen.setColor(new Color(0, 0, 0, 150));
        pen.fillRect(0, 0, area.width, area.height);
      }
      if (marked != null) {
        paintMark(pen, (marked.x() + 0.5) * scale(), (marked.y() + 0.5) * scale());
      }
    }
    pen.dispose();
  }

  private static TexturePaint checks() {
    BufferedImage tile = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    tile.setRGB(0, 0, 2, 2, new int[] {0x999999, 0x777777, 0x777777, 0x999999}, 0, 2);
    return new TexturePaint(tile, new Rectangle(2 * CHECK, 2 * CHECK));
  }

  private static void paintMark(Graphics2D pen, double x, double y) {
    Shape ring = new Ellipse2D.Double(x - 6, y - 6, 12, 12);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setColor(Color.BLACK);
    pen.setStroke(new BasicStroke(4));
    pen.draw(ring);
    pen.setColor(Color.WHITE);
    pen.setStroke(new BasicStroke(2));
    pen.draw(ring);
  }

  private void onKey(String key, Runnable action) {
    registerKeyboardAction(pressed -> action.run(), KeyStroke.getKeyStroke(key), WHEN_FOCUSED);
  }

  private void moveMark(int right, int down) {
    if (marked != null) {
      inspect(clamped(marked.x() + right, marked.y() + down));
    }
  }

  private Events.Pixel clamped(double x, double y) {
    return new Events.Pixel(
        Math.clamp((int) x, 0, pixels.width - 1), Math.clamp((int) y, 0, pixels.height - 1));
  }

  private void inspect(Events.Pixel pixel) {
    if (inspectable) {
      requests.send("inspect", Map.of("pixel", pixel));
    }
  }

  /** A click inspects, and a drag is the shader's mouse. */
  private final class Pointer extends MouseAdapter {
    private Events.Pixel press = new Events.Pixel(0, 0);
    private boolean dragged;

    private Events.Pixel under(MouseEvent event) {
      return clamped((event.getX() - area().x) / scale(), (event.getY() - area().y) / scale());
    }

    @Override
    public void mousePressed(MouseEvent event) {
      requestFocusInWindow();
      press = under(event);
      dragged = false;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      dragged = readsMouse;
      feed(event, 1);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      feed(event, -1);
      if (!dragged && area().contains(event.getPoint())) {
        inspect(under(event));
      }
    }

    private void feed(MouseEvent event, int sign) {
      if (dragged) {
        requests.send(
            "mouse",
            Map.of(
                "values",
                List.of(under(event).x(), under(event).y(), sign * press.x(), sign * press.y())));
      }
    }
  }
}
