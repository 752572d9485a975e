package dev.shaderlens.intellij.preview;

import java.util.List;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** What the panel uses of the server's events. */
public final class Events {
  /** A stretch of code. */
  public record Excerpt(String uri, String file, Position start, Position end, String code) {
    String where() {
      return file + ":" + (start.getLine() + 1);
    }
  }

  record State(
      List<EntryPoint> entries,
      String entry,
      List<String> meshes,
      String mesh,
      List<Knob> knobs,
      List<Texture> textures,
      boolean animated,
      boolean playing,
      boolean readsMouse,
      boolean hasPicture,
      boolean inspectable,
      boolean findsNonFinite) {}

  record EntryPoint(String name) {}

  record Knob(
      String name,
      String type,
      String kind,
      List<Double> values,
      int columns,
      double min,
      double max,
      boolean integer,
      boolean changed) {}

  record Texture(String name, boolean changed) {}

  record Frame(
      String pixels,
      int width,
      int height,
      int step,
      double time,
      double millis,
      Findings findings) {}

  record Findings(
      @Nullable Watched watched, List<NonFinite> nonFinite, List<BufferTable> buffers) {}

  record Watched(String text, String type, @Nullable Extent range) {}

  record Extent(double least, double greatest) {}

  record NonFinite(Excerpt place, int pixels, int x, int y) {}

  record BufferTable(
      String name, String type, List<String> columns, List<List<String>> rows, int length) {}

  /** A problem or a notice. */
  record Message(String message, @Nullable Excerpt place) {}

  record Inspected(
      @Nullable Pixel pixel, @Nullable List<Integer> color, @Nullable Inspection inspection) {}

  record Pixel(int x, int y) {}

  record Inspection(List<Value> values, boolean complete) {}

  record Value(
      String id,
      String function,
      Excerpt place,
      String name,
      String text,
      String exact,
      @Nullable List<Double> color,
      int pass,
      int passes) {}

  record Saved(String name, String png) {}

  private Events() {}
}
