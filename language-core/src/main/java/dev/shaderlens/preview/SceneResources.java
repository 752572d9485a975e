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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the buffers, textures and samplers of a frame. */
final class SceneResources {
  /**
   * The length of an array that its buffer decides, where it cannot have an element for each pixel.
   */
  private static final int USUAL_ELEMENTS = 1024;

  /** The resources of one frame. */
  record Bound(Bindings bindings, List<TypedBuffer> writtenBuffers, List<Image> writtenImages) {}

  /** A texture, and what it was made from: a picture, or the size of a frame. */
  private record Made(Object source, Image image) {}

  private final List<Variable> variables;
  private final Uniforms uniforms;
  private final Conventions conventions;
  private final Map<Variable, Made> textures = new ConcurrentHashMap<>();

  SceneResources(List<Variable> variables, Uniforms uniforms, Conventions conventions) {
    this.conventions = conventions;
    this.variables = variables;
    this.uniforms = uniforms;
  }

  Bound bind(Inputs inputs, int width, int height) {
    Bound bound = new Bound(new Bindings(), new ArrayList<>(), new ArrayList<>());
    boolean drawsImage = variables.stream().anyMatch(SceneResources::isWrittenTexture);
    for (Variable variable : variables) {
      if (variable.space().isHostShared()) {
        TypedBuffer buffer =
            TypedBuffer.allocate(
                variable,
                drawsImage && variable.access().canWrite()
                    ? (long) width * height
                    : USUAL_ELEMENTS);
        uniforms.fill(variable, buffer.buffer(), inputs, width, height);
        TypedBuffer.bind(bound.bindings, variable, buffer.buffer());
        if (variable.access().canWrite()) {
          bound.writtenBuffers.add(buffer);
        }
      } else if (variable.type() instanceof Type.Sampler) {
        TypedBuffer.bind(bound.bindings, variable, Handles.sampler());
      } else if (variable.space() == AddressSpace.HANDLE) {
        Image image = image(variable, inputs.textures().get(variable.name()), width, height);
        TypedBuffer.bind(bound.bindings, variable, Handles.resource(variable, image));
        if (isWrittenTexture(variable)) {
          bound.writtenImages.add(image);
        }
      }
    }
    return bound;
  }

  static boolean isWrittenTexture(Variable variable) {
    return variable.type() instanceof TextureType texture && texture.access().canWrite();
  }

  private Image image(Variable variable, @Nullable Picture picture, int width, int height) {
    TextureType type = TextureAccess.textureOf(variable.address());
    if (type.access().canWrite()) {
      return Handles.blank(type, width, height);
    }
    boolean overlay = variable.name().equals(conventions.overlay());
    Object source = picture == null ? List.of(width, height, overlay) : picture;
    Made made = textures.get(variable);
    if (made == null || !made.source.equals(source)) {
      Supplier<Image> fill =
          () -> {
            Picture shown =
                picture != null
                    ? picture
                    : overlay
                        ? TestImage.overlay(width, height)
                        : Handles.testImage(type, width, height);
            return Handles.filled(type, conventions.seenThrough(type, shown));
          };
      made = new Made(source, sameAsAnother(type, source).orElseGet(fill));
      textures.put(variable, made);
    }
    return made.image;
  }

  private Optional<Image> sameAsAnother(TextureType type, Object source) {
    return textures.entrySet().stream()
        .filter(
            entry ->
                entry.getValue().source.equals(source)
                    && TextureAccess.textureOf(entry.getKey().address()).equals(type))
        .map(entry -> entry.getValue().image)
        .findAny();
  }
}
