package dev.shaderlens.preview.live;

import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.host.Scalars;
import dev.shaderlens.host.TypedBuffer;
import dev.shaderlens.model.Language;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The start of a buffer, or of one of its members, decoded by type.
 *
 * @param length how many rows there are in all
 */
public record BufferTable(
    String name, String type, List<String> columns, List<List<String>> rows, int length) {
  private static final int MAX_ROWS = 256;
  private static final int MAX_NUMBERS_IN_CELL = 16;

  static Stream<BufferTable> of(TypedBuffer buffer, Language language) {
    return of(buffer.name(), buffer.type(), 0, buffer.buffer(), language);
  }

  private static Stream<BufferTable> of(
      String name, Type type, long offset, Buffer buffer, Language language) {
    if (type instanceof StructType struct
        && struct.members().stream().anyMatch(member -> member.type() instanceof Type.Array)) {
      return struct.members().stream()
          .flatMap(member ->
              of(
                  name + "." + member.name(),
                  member.type(),
                  offset + member.offset(),
                  buffer,
                  language));
    }
    Type row = type instanceof Type.Array array ? array.element() : type;
    int length = type instanceof Type.Array ? type.partCount() : 1;
    List<String> columns =
        row instanceof StructType struct
            ? struct.members().stream().map(StructType.Member::name).toList()
            : List.of("value");
    List<List<String>> rows =
        IntStream.range(0, Math.min(length, MAX_ROWS))
            .mapToObj(i -> cells(row, offset + i * Layout.of(row).stride(), buffer))
            .toList();
    return Stream.of(new BufferTable(name, language.spell(type), columns, rows, length));
  }

  private static List<String> cells(Type row, long offset, Buffer buffer) {
    return row instanceof StructType struct
        ? struct.members().stream()
            .map(member -> cell(member.type(), offset + member.offset(), buffer))
            .toList()
        : List.of(cell(row, offset, buffer));
  }

  private static String cell(Type type, long offset, Buffer buffer) {
    List<String> numbers =
        Scalars.of(type, offset)
            .limit(MAX_NUMBERS_IN_CELL + 1)
            .map(slot ->
                slot.type().isFloat()
                    ? Float.toString((float) slot.read(buffer))
                    : Long.toString((long) slot.read(buffer)))
            .toList();
    return numbers.size() > MAX_NUMBERS_IN_CELL
        ? String.join(", ", numbers.subList(0, MAX_NUMBERS_IN_CELL)) + ", …"
        : String.join(", ", numbers);
  }
}
