package dev.shaderlens.preview;

import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.host.Handles;
import dev.shaderlens.host.TypedBuffer;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the buffers, textures and samplers of a frame. */
record SceneResources(
    List<Variable> variables, Uniforms uniforms, Conventions conventions, TextureCache textures) {
  /**
   * The length of an array that its buffer decides, where it cannot have an element for each pixel.
   */
  private static final int USUAL_ELEMENTS = 1024;

  /** The resources of one frame. */
  record Bound(Bindings bindings, List<TypedBuffer> writtenBuffers, List<Image> writtenImages) {}

  Bound bind(Inputs inputs, int width, int height) {
    Bound bound = new Bound(new Bindings(), new ArrayList<>(), new ArrayList<>());
    boolean drawsImage = variables.stream().anyMatch(SceneResources::isWrittenTexture);
    Map<Variable, TextureCache.Recipe> read = new HashMap<>();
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
      } else if (isWrittenTexture(variable)) {
        Image image = Handles.blank(TextureAccess.textureOf(variable.address()), width, height);
        TypedBuffer.bind(bound.bindings, variable, Handles.resource(variable, image));
        bound.writtenImages.add(image);
      } else if (variable.space() == AddressSpace.HANDLE) {
        read.put(variable, recipe(variable, inputs, width, height));
      }
    }
    Map<TextureCache.Recipe, Image> images = textures.exactly(read.values());
    read.forEach(
        (variable, recipe) ->
            TypedBuffer.bind(
                bound.bindings,
                variable,
                Handles.resource(variable, Objects.requireNonNull(images.get(recipe)))));
    return bound;
  }

  static boolean isWrittenTexture(Variable variable) {
    return variable.type() instanceof TextureType texture && texture.access().canWrite();
  }

  private TextureCache.Recipe recipe(Variable texture, Inputs inputs, int width, int height) {
    return new TextureCache.Recipe(
        TextureAccess.textureOf(texture.address()),
        conventions,
        inputs.textures().get(texture.name()),
        texture.name().equals(conventions.overlay()),
        width,
        height);
  }
}
