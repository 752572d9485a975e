package dev.shaderlens.preview;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Mesh;
import dev.shaderlens.emulator.Screen;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TexelFormat;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a fragment shader is drawn on, and to: the whole screen, or a vertex shader's triangles. */
record Rasterization(IrModule.Entry entry, @Nullable VertexStage vertex) {
  private static final int MAX_OUTPUT_LOCATION = 31;

  /** The first is the default. */
  List<Geometry> geometries() {
    return vertex == null ? List.of(Geometry.SCREEN) : vertex.geometries();
  }

  /**
   * Gives the depths if they are all that a mesh leaves. A mesh takes only the size of {@code
   * frame}.
   */
  Optional<Image> draw(
      Shader fragment,
      Emulator emulator,
      Bindings bindings,
      Inputs inputs,
      Screen frame,
      List<Image> targets,
      Control control) {
    Geometry geometry =
        inputs.geometry() != null && geometries().contains(inputs.geometry())
            ? inputs.geometry()
            : geometries().getFirst();
    if (vertex == null || geometry == Geometry.SCREEN) {
      emulator.drawScreen(fragment, bindings, frame.coarse(inputs.coarseness()), targets, control);
      return Optional.empty();
    }
    Mesh mesh = vertex.mesh(geometry).coarse(inputs.coarseness());
    Optional<Image> depths = targets.isEmpty() ? Optional.of(farthest(frame)) : Optional.empty();
    emulator.drawMesh(
        vertex.shader(),
        fragment,
        bindings,
        depths.map(mesh::depthsTo).orElse(mesh),
        targets,
        control);
    return depths;
  }

  private static Image farthest(Screen frame) {
    Image depths = Image.of(TexelFormat.R32FLOAT, frame.width(), frame.height());
    Arrays.fill(depths.buffer().words(), Float.floatToRawIntBits(Float.POSITIVE_INFINITY));
    return depths;
  }

  Screen screen(Image target) {
    Screen screen = Screen.whole(target.width(), target.height());
    for (Variable input : VertexStage.located(entry, AddressSpace.INPUT)) {
      int size = IrBuilder.width(input.type());
      Attribute attribute =
          size == 2 && input.type().scalar() == Scalar.F32 ? Attribute.UV : Attribute.of(input);
      screen =
          screen.input(
              Objects.requireNonNull(input.io().location()),
              attribute.acrossScreen(size).toArray(Screen.Gradient[]::new));
    }
    return screen;
  }

  /** The picture takes the first colour output, and is the target of no other. */
  List<Image> targets(Picture target) {
    return VertexStage.located(entry, AddressSpace.OUTPUT).stream()
        .min(Comparator.comparing(output -> Objects.requireNonNull(output.io().location())))
        .map(first -> {
          Scalar scalar = IrBuilder.scalar(first.address());
          TexelFormat format =
              scalar.isFloat()
                  ? TexelFormat.RGBA8UNORM
                  : scalar.isUnsigned() ? TexelFormat.RGBA8UINT : TexelFormat.RGBA8SINT;
          Image image =
              Image.over(target.image().buffer(), format, target.width(), target.height(), 1);
          return Collections.nCopies(
              Math.min(Objects.requireNonNull(first.io().location()), MAX_OUTPUT_LOCATION) + 1,
              image);
        })
        .orElse(List.of());
  }
}
