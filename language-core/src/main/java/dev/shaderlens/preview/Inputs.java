package dev.shaderlens.preview;

import dev.shaderlens.host.Picture;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What can change from frame to frame without compiling again.
 *
 * @param time in seconds
 * @param mouse up to four numbers: the position in pixels, and then that of the last click
 * @param uniforms the scalars of uniforms, by {@link Uniform#name} or its last parts
 * @param geometry one of {@link Scene#geometries}; by default the first
 * @param coarseness 1 draws every pixel, and {@code n} may draw one for each square of that side
 */
public record Inputs(
    double time,
    int frame,
    List<Double> mouse,
    Map<String, List<Double>> uniforms,
    Map<String, Picture> textures,
    @Nullable Geometry geometry,
    int coarseness) {
  /** The rate by which a time and a frame number follow from each other. */
  public static final double FRAMES_PER_SECOND = 60;

  public static final Inputs DEFAULT = new Inputs(0, 0, List.of(), Map.of(), Map.of(), null, 1);

  public Inputs at(double newTime, int newFrame) {
    return new Inputs(newTime, newFrame, mouse, uniforms, textures, geometry, coarseness);
  }

  public Inputs withUniforms(Map<String, List<Double>> values) {
    return new Inputs(time, frame, mouse, values, textures, geometry, coarseness);
  }

  public Inputs withTextures(Map<String, Picture> pictures) {
    return new Inputs(time, frame, mouse, uniforms, pictures, geometry, coarseness);
  }

  public Inputs withGeometry(@Nullable Geometry other) {
    return new Inputs(time, frame, mouse, uniforms, textures, other, coarseness);
  }
}
