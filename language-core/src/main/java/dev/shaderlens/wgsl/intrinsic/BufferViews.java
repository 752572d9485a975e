package dev.shaderlens.wgsl.intrinsic;

import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for constant offsets and sizes in WGSL's "Buffer View Built-in Functions". */
public final class BufferViews {
  private static final long ADDRESSABLE_BYTES = 0xFFFF_FFFFL;

  private BufferViews() {}

  /**
   * The bytes that a view needs if its runtime-sized array, should it have one, has one element.
   */
  public static long leastSize(Type viewed) {
    return viewed instanceof StructType struct && !Traits.of(struct).fixedSize()
        ? struct.members().getLast().offset() + Layout.of(tail(struct)).size()
        : Layout.of(viewed).size();
  }

  static void check(Resolved resolved, List<@Nullable Value> arguments) {
    Type viewed = ((Type.Pointer) resolved.result()).store();
    long least = leastSize(viewed);
    long offset = bytes(resolved, arguments, 1);
    int align = Layout.of(viewed).align();
    if (offset % align != 0) {
      throw new ConstantException(
          "The offset %s is not a multiple of %s, the alignment of `%s`."
              .formatted(offset, align, viewed),
          1);
    }
    long size = 0;
    if (arguments.size() == 3 && arguments.get(2) != null) {
      size = bytes(resolved, arguments, 2);
      long stride = Layout.of(tail(viewed)).size();
      if (size < least || (size - least) % stride != 0) {
        throw new ConstantException(
            "The size of a view of `%s` must be %s bytes plus a multiple of %s, not %s."
                .formatted(viewed, least, stride, size),
            2);
      }
    }
    int blamed = arguments.size() == 2 ? 1 : -1;
    if (offset + size + least > ADDRESSABLE_BYTES) {
      throw new ConstantException(
          "This view of `%s` reaches past what 32 bits can address.".formatted(viewed), blamed);
    }
    long end = offset + Math.max(size, least);
    if (resolved.parameters().getFirst() instanceof Type.Pointer pointer
        && pointer.store() instanceof Type.Buffer(Count.Fixed(int available))
        && end > available) {
      throw new ConstantException(
          "This view ends at byte %s, but the buffer has only %s.".formatted(end, available),
          blamed);
    }
  }

  /** A constant number of bytes, or 0 if it is not constant. */
  private static long bytes(Resolved resolved, List<@Nullable Value> arguments, int index) {
    Value value = arguments.get(index);
    long bytes = value == null ? 0 : Values.integer(value);
    if (bytes < 0) {
      throw new ConstantException(
          "%s cannot be negative.".formatted(WgslConstants.describe(resolved, index)), index);
    }
    return bytes;
  }

  /** The runtime-sized array that a type is, or ends with. */
  private static Type tail(Type viewed) {
    return viewed instanceof StructType struct ? struct.members().getLast().type() : viewed;
  }
}
