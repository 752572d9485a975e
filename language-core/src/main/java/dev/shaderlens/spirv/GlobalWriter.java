package dev.shaderlens.spirv;

import dev.shaderlens.ir.Variable;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Declares the global variables, with what binds them to the pipeline. */
final class GlobalWriter {
  private final Assembly assembly;
  private final TypeWriter types;
  private final Map<Variable, Integer> ids = new HashMap<>();

  GlobalWriter(Assembly assembly, TypeWriter types) {
    this.assembly = assembly;
    this.types = types;
  }

  /** Whether SPIR-V keeps the variable as the only part of a composite. */
  static boolean isWrapped(Variable variable) {
    return variable.space().isHostShared()
        ? !(variable.type() instanceof StructType)
        : "sample_mask".equals(variable.io().builtin()) && variable.type() instanceof Scalar;
  }

  int id(Variable variable) {
    return Objects.requireNonNull(ids.get(variable));
  }

  /** Declares a variable, unless that is done. Stage variables belong to a single stage. */
  void declare(Variable variable, Stage stage) {
    if (ids.containsKey(variable)) {
      return;
    }
    AddressSpace space = variable.space();
    List<Integer> initializer =
        space == AddressSpace.PRIVATE
            ? List.of(types.constant(variable.initialValue()))
            : List.of();
    int pointer = pointerType(variable);
    int id = assembly.id();
    ids.put(variable, id);
    assembly.declarations.add(
        Op.VARIABLE, pointer, id, TypeWriter.storageClass(space), initializer);
    assembly.name(id, variable.name());
    Decorations.Binding binding = variable.binding();
    if (binding != null && space != AddressSpace.IMMEDIATE) {
      assembly.decorate(id, Decoration.DESCRIPTOR_SET, binding.group());
      assembly.decorate(id, Decoration.BINDING, binding.binding());
    }
    if (space == AddressSpace.STORAGE) {
      decorateAccess(id, variable.access());
    } else if (variable.type() instanceof TextureType texture
        && TypeWriter.isStorageImage(texture)) {
      decorateAccess(id, texture.access());
    } else if (space == AddressSpace.INPUT || space == AddressSpace.OUTPUT) {
      decorateIo(id, variable, stage);
    }
  }

  private int pointerType(Variable variable) {
    AddressSpace space = variable.space();
    Type type = variable.type();
    if (!space.isHostShared()) {
      return types.pointer(space, isWrapped(variable) ? new Type.Array(type, 1) : type);
    }
    if (Traits.of(type).has(Traits.Holds.F16)) {
      assembly.require(
          switch (space) {
            case STORAGE -> Capability.STORAGE_BUFFER_16BIT_ACCESS;
            case UNIFORM -> Capability.UNIFORM_AND_STORAGE_BUFFER_16BIT_ACCESS;
            default -> Capability.STORAGE_PUSH_CONSTANT_16;
          });
    }
    return types.blockPointer(
        space,
        type instanceof StructType struct
            ? struct
            : new StructType.Builder(variable.name() + "_block")
                .add(variable.name(), type)
                .build());
  }

  private void decorateAccess(int id, Access access) {
    assembly.decorate(
        id,
        switch (access) {
          case READ -> Decoration.NON_WRITABLE;
          case WRITE -> Decoration.NON_READABLE;
          case READ_WRITE, ATOMIC -> Decoration.COHERENT;
        });
  }

  private void decorateIo(int id, Variable variable, Stage stage) {
    Io io = variable.io();
    boolean input = variable.space() == AddressSpace.INPUT;
    if (io.builtin() != null) {
      assembly.decorate(id, Decoration.BUILT_IN, builtIn(io.builtin(), input));
    }
    if (io.location() != null) {
      assembly.decorate(id, Decoration.LOCATION, io.location());
    }
    if (io.blendSource() != null) {
      assembly.decorate(id, Decoration.INDEX, io.blendSource());
    }
    if (io.invariant() && !input) {
      assembly.decorate(id, Decoration.INVARIANT);
    }
    if (variable.isVarying(stage)) {
      decorateInterpolation(id, variable);
    }
  }

  private void decorateInterpolation(int id, Variable variable) {
    Io io = variable.io();
    if (variable.isFlat()) {
      assembly.decorate(id, Decoration.FLAT);
    } else if ("linear".equals(io.interpolation())) {
      assembly.decorate(id, Decoration.NO_PERSPECTIVE);
    }
    if ("centroid".equals(io.sampling())) {
      assembly.decorate(id, Decoration.CENTROID);
    } else if ("sample".equals(io.sampling())) {
      assembly.decorate(id, needing(Capability.SAMPLE_RATE_SHADING, Decoration.SAMPLE));
    }
  }

  private BuiltIn builtIn(String name, boolean input) {
    return switch (name) {
      case "position" -> input ? BuiltIn.FRAG_COORD : BuiltIn.POSITION;
      case "clip_distances" -> needing(Capability.CLIP_DISTANCE, BuiltIn.CLIP_DISTANCE);
      case "primitive_index" -> needing(Capability.GEOMETRY, BuiltIn.PRIMITIVE_ID);
      case "sample_index" -> needing(Capability.SAMPLE_RATE_SHADING, BuiltIn.SAMPLE_ID);
      case "subgroup_invocation_id" ->
          needing(Capability.GROUP_NON_UNIFORM, BuiltIn.SUBGROUP_LOCAL_INVOCATION_ID);
      case "subgroup_size", "subgroup_id", "num_subgroups" ->
          needing(Capability.GROUP_NON_UNIFORM, sameName(name));
      default -> sameName(name);
    };
  }

  private static BuiltIn sameName(String name) {
    return BuiltIn.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private <T> T needing(Capability capability, T feature) {
    assembly.require(capability);
    return feature;
  }
}
