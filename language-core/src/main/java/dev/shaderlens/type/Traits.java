package dev.shaderlens.type;

import java.util.List;

/**
 * What a type holds, at any depth. The language rules about where a type may be used read these.
 *
 * @param depth how deeply composite types nest
 */
public record Traits(int flags, int depth) {
  public enum Holds {
    BOOL,
    F16,
    ABSTRACT,
    ARRAY,
    ATOMIC,
    BUFFER,
    RUNTIME_SIZED,
    OVERRIDE_SIZED,
    /** Something that is not data: a pointer, a texture, a sampler, a child effect or void. */
    OPAQUE,
    /** A type that only wgpu has. */
    WGPU,
    ERROR;

    private int bit() {
      return 1 << ordinal();
    }
  }

  private static final Traits NONE = new Traits(0, 0);

  public static Traits of(Type type) {
    return switch (type) {
      case Scalar.BOOL -> NONE.with(Holds.BOOL);
      case Scalar.F16 -> NONE.with(Holds.F16);
      case Scalar.I64, Scalar.U64, Scalar.F64 -> NONE.with(Holds.WGPU);
      case Scalar scalar -> scalar.isAbstract() ? NONE.with(Holds.ABSTRACT) : NONE;
      case Type.Vector vector -> of(vector.element()).nested();
      case Type.Matrix matrix -> of(matrix.column()).nested();
      case Type.Array array -> of(array.element()).nested().with(Holds.ARRAY).sized(array.count());
      case Type.Buffer buffer -> NONE.with(Holds.BUFFER).sized(buffer.bytes());
      case Type.Atomic atomic -> of(atomic.element()).with(Holds.ATOMIC);
      case Type.BindingArray array -> of(array.element()).with(Holds.BUFFER).with(Holds.WGPU);
      // Like a `bool`, a ray query can be in a variable, but the host cannot share it.
      case Type.RayTracing tracing ->
          NONE.with(tracing == Type.RayTracing.RAY_QUERY ? Holds.BOOL : Holds.OPAQUE)
              .with(Holds.WGPU);
      case TextureType texture
          when texture.access() == Access.ATOMIC || texture.sampled().isWide() ->
          NONE.with(Holds.OPAQUE).with(Holds.WGPU);
      case StructType struct -> struct.traits();
      default -> NONE.with(type.isError() ? Holds.ERROR : Holds.OPAQUE);
    };
  }

  static Traits ofMembers(List<StructType.Member> members) {
    int flags = 0;
    int depth = 0;
    for (StructType.Member member : members) {
      Traits traits = of(member.type());
      flags |= traits.flags;
      depth = Math.max(depth, traits.depth);
    }
    return new Traits(flags, depth + 1);
  }

  public boolean has(Holds what) {
    return (flags & what.bit()) != 0;
  }

  /** Whether values of the type can be made, copied, passed and returned. */
  public boolean constructible() {
    return fixedSize() && !has(Holds.ATOMIC) && !has(Holds.BUFFER) && !has(Holds.OPAQUE);
  }

  /** Whether the size is known from the source alone. */
  public boolean fixedSize() {
    return !has(Holds.RUNTIME_SIZED) && !has(Holds.OVERRIDE_SIZED);
  }

  public boolean hostShareable() {
    return !has(Holds.BOOL) && !has(Holds.OPAQUE) && !has(Holds.ABSTRACT);
  }

  private Traits with(Holds what) {
    return new Traits(flags | what.bit(), depth);
  }

  private Traits nested() {
    return new Traits(flags, depth + 1);
  }

  private Traits sized(Count count) {
    return switch (count) {
      case Count.Fixed _ -> this;
      case Count.RuntimeSized _ -> with(Holds.RUNTIME_SIZED);
      case Count.Overridable _ -> with(Holds.OVERRIDE_SIZED);
    };
  }
}
