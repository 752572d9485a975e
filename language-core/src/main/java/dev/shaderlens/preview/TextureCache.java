package dev.shaderlens.preview;

import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.host.Handles;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.TestImage;
import dev.shaderlens.type.TextureType;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The textures of the last frame. Filling one takes longer than most frames, so the versions of a
 * shader share a cache. Any thread may use it.
 */
public final class TextureCache {
  /**
   * All that a texture's contents follow from.
   *
   * @param picture absent for the test image of the frame's size, or for its overlay
   */
  record Recipe(
      TextureType type,
      Conventions conventions,
      @Nullable Picture picture,
      boolean overlay,
      int width,
      int height) {
    Recipe {
      width = picture == null ? width : picture.width();
      height = picture == null ? height : picture.height();
    }

    Image make() {
      Picture shown =
          picture != null
              ? picture
              : overlay ? TestImage.overlay(width, height) : Handles.testImage(type, width, height);
      return Handles.filled(type, conventions.seenThrough(type, shown));
    }
  }

  private final Map<Recipe, Image> images = new HashMap<>();

  /** Makes the images that are missing, and forgets all others. */
  synchronized Map<Recipe, Image> exactly(Collection<Recipe> wanted) {
    images.keySet().retainAll(wanted);
    wanted.forEach(recipe -> images.computeIfAbsent(recipe, Recipe::make));
    return Map.copyOf(images);
  }
}
