package dev.shaderlens.type;

/**
 * The size and alignment of a type in bytes (WGSL, "Alignment and Size"). An array whose length is
 * not known yet counts as one element.
 */
public record Layout(long size, int align) {
  /** Sizes stop growing here, far past any limit, so that they cannot overflow. */
  private static final long HUGE = 1L << 48;

  public static Layout of(Type type) {
    return switch (type) {
      case Scalar scalar -> new Layout(scalar.bytes(), scalar.bytes());
      case Type.Atomic atomic -> of(atomic.element());
      case Type.Vector(Scalar element, int size) ->
          new Layout((long) size * element.bytes(), (size == 2 ? 2 : 4) * element.bytes());
      case Type.Matrix matrix -> repeated(matrix.column(), matrix.columns());
      case Type.Array array -> repeated(array.element(), Math.max(array.partCount(), 1));
      case Type.Buffer(Count.Fixed(int bytes)) -> new Layout(bytes, 4);
      case StructType struct -> struct.layout();
      default -> new Layout(0, 1);
    };
  }

  /** The distance between neighbours in an array of this type. */
  public long stride() {
    return roundUp(size, align);
  }

  public static long roundUp(long value, long multiple) {
    return Math.ceilDiv(value, multiple) * multiple;
  }

  private static Layout repeated(Type element, int count) {
    Layout layout = of(element);
    long stride = layout.stride();
    return new Layout(stride > HUGE / count ? HUGE : stride * count, layout.align);
  }
}
