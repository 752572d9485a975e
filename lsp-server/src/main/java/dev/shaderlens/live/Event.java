package dev.shaderlens.live;

import dev.shaderlens.preview.Geometry;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Uniform;
import dev.shaderlens.preview.live.Choices;
import dev.shaderlens.preview.live.Excerpt;
import dev.shaderlens.preview.live.Inspection;
import dev.shaderlens.preview.live.Knob;
import dev.shaderlens.preview.live.LiveScene;
import dev.shaderlens.type.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a preview tells its client. In JSON, {@code type} has the record's name, starting in lower
 * case.
 */
sealed interface Event {
  /** What can be chosen, and what is. It also says that the last problem is gone. */
  record State(
      String file,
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
      boolean findsNonFinite)
      implements Event {
    static State of(LiveScene live, Choices choices, boolean playing) {
      Scene scene = live.scene();
      return new State(
          live.program().file().name(),
          scene.entryPoints().entrySet().stream()
              .filter(each -> each.getValue() != Stage.VERTEX)
              .map(each -> new EntryPoint(each.getKey(), each.getValue().toString()))
              .toList(),
          scene.entry().name(),
          scene.geometries().stream().map(Geometry::toString).toList(),
          live.geometry().toString(),
          live.knobs(),
          scene.textures().stream()
              .map(name -> new Texture(name, choices.textures.containsKey(name)))
              .toList(),
          live.isAnimated(),
          playing,
          live.reads(Uniform.Meaning.MOUSE),
          scene.hasPicture(),
          live.isInspectable(),
          choices.findsNonFinite);
    }
  }

  record EntryPoint(String name, String stage) {}

  record Texture(String name, boolean changed) {}

  /**
   * A frame is ready.
   *
   * @param pixels where to get them: one for each block of {@code step} pixels
   */
  record Frame(
      String pixels,
      int width,
      int height,
      int step,
      double time,
      double millis,
      LiveScene.Findings findings)
      implements Event {}

  /** Why no new frames come. */
  record Problem(String message, @Nullable Excerpt place) implements Event {}

  /** Why a request was not followed. */
  record Notice(String message) implements Event {}

  /**
   * The values at a pixel, with its colour from 0 to 255; or nothing, once no pixel is inspected.
   */
  record Inspected(
      Request.@Nullable Pixel pixel,
      @Nullable List<Integer> color,
      @Nullable Inspection inspection,
      Inspection.@Nullable Choice choice)
      implements Event {
    static final Inspected NOTHING = new Inspected(null, null, null, null);
  }

  /** {@code png} is in base64. */
  record Saved(String name, String png) implements Event {}
}
