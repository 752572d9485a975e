package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.text.Span;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Traits.Holds;
import dev.shaderlens.type.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which types may be where: in each address space, and as values ("Address Spaces"). */
final class Placement {
  private Placement() {}

  /** Whether memory of this space may hold a type; reports it otherwise. */
  static boolean check(Context context, Type store, AddressSpace space, Access access, Span span) {
    String obstacle = obstacle(store, space, access, context.forWgpu());
    if (obstacle != null) {
      context.report(WgslProblem.WRONG_ADDRESS_SPACE.at(span, store, space, obstacle));
    }
    return obstacle == null && (space == AddressSpace.STORAGE || shortEnough(context, store, span));
  }

  /** Whether values of a type can be made and copied; reports it otherwise. */
  static boolean constructible(Context context, Type type, Span span, String subject) {
    Traits traits = Traits.of(type);
    if (!traits.constructible()) {
      context.report(WgslProblem.UNUSABLE_TYPE.at(span, subject, type, whyNotConstructible(type)));
    }
    return traits.constructible() && shortEnough(context, type, span);
  }

  /** As {@link #constructible}, but pointers, textures and samplers can be passed around too. */
  static boolean passable(Context context, Type type, Span span, String subject) {
    return type instanceof Type.Pointer
        || isHandle(type)
        || constructible(context, type, span, subject);
  }

  static boolean isHandle(Type type) {
    return type instanceof TextureType
        || type instanceof Type.Sampler
        || type == Type.RayTracing.ACCELERATION_STRUCTURE
        || (type instanceof Type.BindingArray array && isHandle(array.element()));
  }

  static String whyNotConstructible(Type type) {
    Traits traits = Traits.of(type);
    if (traits.has(Holds.ATOMIC)) {
      return "an atomic can only be used through functions such as `atomicLoad`";
    }
    if (!traits.fixedSize()) {
      return "its size is not known from the source";
    }
    return type instanceof Type.Pointer ? "it is a pointer" : "it is not plain data";
  }

  private static @Nullable String obstacle(
      Type store, AddressSpace space, Access access, boolean forWgpu) {
    Traits traits = Traits.of(store);
    boolean viewable =
        space == AddressSpace.STORAGE
            || space == AddressSpace.UNIFORM
            || space == AddressSpace.WORKGROUP;
    if (traits.has(Holds.OPAQUE)) {
      return isHandle(store)
          ? "textures and samplers take no address space"
          : "a pointer cannot be stored";
    }
    if (traits.has(Holds.ATOMIC)
        && space != AddressSpace.WORKGROUP
        && !(space == AddressSpace.STORAGE && (access.canWrite() || forWgpu))) {
      return "atomics live in `workgroup` or in `storage, read_write`";
    }
    if (traits.has(Holds.BUFFER) && !viewable) {
      return "a `buffer` lives in `storage`, `uniform` or `workgroup`";
    }
    if (traits.has(Holds.RUNTIME_SIZED) && !viewable) {
      return "an array without a length lives in `storage`";
    }
    if (traits.has(Holds.OVERRIDE_SIZED) && space != AddressSpace.WORKGROUP) {
      return "only `workgroup` memory can be sized by an override";
    }
    if (traits.has(Holds.ARRAY) && space == AddressSpace.IMMEDIATE && !forWgpu) {
      return "immediate data cannot hold arrays";
    }
    return space.isHostShared() && !traits.hostShareable()
        ? "the host cannot share a `bool`; use a `u32`"
        : null;
  }

  private static boolean shortEnough(Context context, Type type, Span span) {
    return Layout.of(type).size() <= WgslLimits.ELEMENTS_OUTSIDE_STORAGE
        || context.within(
            WgslLimits.ELEMENTS_OUTSIDE_STORAGE,
            inside(type).stream().mapToInt(Type::partCount).max().orElse(0),
            span,
            "The length of an array outside `storage`");
  }

  /** A type and the arrays and structures in it, each once, outermost first. */
  static Set<Type> inside(Type type) {
    Set<Type> found = new LinkedHashSet<>();
    Deque<Type> pending = new ArrayDeque<>(List.of(type));
    while (!pending.isEmpty()) {
      switch (pending.poll()) {
        case Type.Array array when found.add(array) -> pending.add(array.element());
        case StructType struct when found.add(struct) ->
            struct.members().forEach(m -> pending.add(m.type()));
        default -> {}
      }
    }
    return found;
  }
}
