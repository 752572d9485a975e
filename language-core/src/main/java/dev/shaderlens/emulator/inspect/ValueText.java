package dev.shaderlens.emulator.inspect;

import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.translate.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the bits of a value by its type. */
final class ValueText {
  private final int[] bits;
  private final List<Double> numbers = new ArrayList<>();

  private ValueText(int[] bits) {
    this.bits = bits;
  }

  static Trace.Assigned describe(Probe.Site site, int[] bits) {
    ValueText reader = new ValueText(bits);
    String text = reader.read(site.type());
    return new Trace.Assigned(
        site.line(), site.column(), site.name(), text, List.copyOf(reader.numbers));
  }

  private String read(SpirvType type) {
    return switch (type) {
      case SpirvType.Scalar scalar -> read(scalar, bits[numbers.size()]);
      case SpirvType.Struct struct ->
          struct.members().stream()
              .map(member -> member.name() + ": " + read(member.type()))
              .collect(Collectors.joining(", ", "{", "}"));
      case SpirvType.Sequence sequence -> {
        String items =
            IntStream.range(0, sequence.count())
                .mapToObj(_ -> read(sequence.item()))
                .collect(Collectors.joining(", "));
        yield "(" + items + ")";
      }
      case SpirvType.Texture _, SpirvType.Pointer _, SpirvType.Opaque _ -> "";
    };
  }

  private String read(SpirvType.Scalar type, int word) {
    Number number =
        switch (type) {
          case BOOL -> Integer.valueOf(word & 1);
          case SIGNED -> Integer.valueOf(word);
          case UNSIGNED -> Long.valueOf(Integer.toUnsignedLong(word));
          case FLOAT, HALF -> Float.valueOf(Float.intBitsToFloat(word));
        };
    numbers.add(number.doubleValue());
    return type == SpirvType.Scalar.BOOL ? String.valueOf(word != 0) : number.toString();
  }
}
