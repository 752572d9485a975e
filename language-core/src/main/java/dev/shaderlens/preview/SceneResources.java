package dev.shaderlens.preview;

import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.host.Handles;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.TestImage;
import dev.shaderlens.host.TypedBuffer;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the buffers, textures and samplers of a frame. */
record SceneResources(
    List<Variable> variables, Uniforms uniforms, Conventions conventions, ResourceCache cache) {
  /**
   * The length of an array that its buffer decides, where it cannot have an element for each pixel.
   */
  private static final int USUAL_ELEMENTS = 1024;

  /** The resources of one frame. Those that are written are cleared for the next. */
  record Bound(Bindings bindings, List<TypedBuffer> writtenBuffers, List<Image> writtenImages) {}

  /** What tells apart the resources that a shader writes. */
  private record Written(String name, Object type, int width, int height) {}

  /** A texture with a picture, or else with the test image at the size of the frame. */
  private record Filled(
      TextureType type,
      Conventions conventions,
      @Nullable Picture picture,
      boolean overlay,
      int width,
      int height) {
    Filled {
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

  Bound bind(Inputs inputs, int width, int height) {
    return cache.frame(kept -> {
      Bound bound = new Bound(new Bindings(), new ArrayList<>(), new ArrayList<>());
      for (Variable variable : variables) {
        if (variable.space().isHostShared()) {
          TypedBuffer buffer = buffer(variable, kept, width, height);
          uniforms.fill(variable, buffer.buffer(), inputs, width, height);
          TypedBuffer.bind(bound.bindings, variable, buffer.buffer());
          if (variable.access().canWrite()) {
            bound.writtenBuffers.add(buffer);
          }
        } else if (variable.type() instanceof Type.Sampler) {
          TypedBuffer.bind(bound.bindings, variable, Handles.sampler());
        } else if (variable.space() == AddressSpace.HANDLE) {
          Image image =
              image(variable, kept, inputs.textures().get(variable.name()), width, height);
          TypedBuffer.bind(bound.bindings, variable, Handles.resource(variable, image));
          if (isWrittenTexture(variable)) {
            bound.writtenImages.add(image);
          }
        }
      }
      return bound;
    });
  }

  static boolean isWrittenTexture(Variable variable) {
    return variable.type() instanceof TextureType texture && texture.access().canWrite();
  }

  private TypedBuffer buffer(Variable variable, ResourceCache.Frame kept, int width, int height) {
    if (!variable.access().canWrite()
        || variables.stream().noneMatch(SceneResources::isWrittenTexture)) {
      return TypedBuffer.allocate(variable, USUAL_ELEMENTS);
    }
    TypedBuffer buffer =
        kept.get(
            new Written(variable.name(), variable, width, height),
            TypedBuffer.class,
            () -> TypedBuffer.allocate(variable, (long) width * height));
    Arrays.fill(buffer.buffer().words(), 0);
    return buffer;
  }

  private Image image(
      Variable variable,
      ResourceCache.Frame kept,
      @Nullable Picture picture,
      int width,
      int height) {
    TextureType type = TextureAccess.textureOf(variable.address());
    if (type.access().canWrite()) {
      Image image =
          kept.get(
              new Written(variable.name(), type, width, height),
              Image.class,
              () -> Handles.blank(type, width, height));
      Arrays.fill(image.buffer().words(), 0);
      return image;
    }
    Filled filled =
        new Filled(
            type,
            conventions,
            picture,
            variable.name().equals(conventions.overlay()),
            width,
            height);
    return kept.get(filled, Image.class, filled::make);
  }
}
