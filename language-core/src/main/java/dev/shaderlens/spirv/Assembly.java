package dev.shaderlens.spirv;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sections of a module, which are filled in any order and joined in the prescribed one. */
final class Assembly {
  private static final int VERSION_1_3 = 0x0001_0300;
  private static final int LOGICAL_ADDRESSING = 0;
  private static final int GLSL450_MEMORY = 1;

  final Section entryPoints = new Section();
  final Section modes = new Section();
  final Section declarations = new Section();
  final Section functions = new Section();

  /** The id of the extended instruction set GLSL.std.450. */
  final int glsl;

  private final Section strings = new Section();
  private final Section names = new Section();
  private final Section decorations = new Section();
  private final Set<Capability> capabilities = EnumSet.of(Capability.SHADER);
  private final Map<List<Object>, Integer> interned = new HashMap<>();
  private final @Nullable Lines lines;
  private final int file;
  private int bound = 1;

  /** Names and lines are written only if there are {@code lines}. */
  Assembly(@Nullable Lines lines, String fileName) {
    this.lines = lines;
    this.glsl = id();
    this.file = id();
    if (lines != null) {
      strings.add(Op.STRING, file, fileName);
    }
  }

  int id() {
    return bound++;
  }

  void require(Capability capability) {
    capabilities.add(capability);
  }

  /** The id of a type, which is declared the first time that it is asked for. */
  int type(Op op, Object... operands) {
    return interned.computeIfAbsent(
        List.of(op, List.of(operands)), _ -> distinctType(op, operands));
  }

  /** A type that differs from all others, so that it can have decorations of its own. */
  int distinctType(Op op, Object... operands) {
    int id = id();
    declarations.add(op, id, List.of(operands));
    return id;
  }

  int constant(Op op, int type, List<Integer> operands) {
    return interned.computeIfAbsent(
        List.of(op, type, operands),
        _ -> {
          int id = id();
          declarations.add(op, type, id, operands);
          return id;
        });
  }

  void decorate(int id, Decoration decoration, Object... operands) {
    decorations.add(Op.DECORATE, id, decoration, List.of(operands));
  }

  void decorateMember(int struct, int member, Decoration decoration, Object... operands) {
    decorations.add(Op.MEMBER_DECORATE, struct, member, decoration, List.of(operands));
  }

  boolean hasDebugInformation() {
    return lines != null;
  }

  void name(int id, String name) {
    if (lines != null && !name.isEmpty()) {
      names.add(Op.NAME, id, name);
    }
  }

  void nameMember(int struct, int member, String name) {
    if (lines != null) {
      names.add(Op.MEMBER_NAME, struct, member, name);
    }
  }

  void line(Section section, @Nullable Span span) {
    if (lines != null && span != null) {
      Lines.Position position = lines.position(span.start());
      section.add(Op.LINE, file, position.line() + 1, position.column() + 1);
    }
  }

  int[] words() {
    Section all = new Section();
    IntStream.of(Instruction.MAGIC, VERSION_1_3, 0, bound, 0).forEach(all::word);
    capabilities.forEach(capability -> all.add(Op.CAPABILITY, capability));
    if (capabilities.contains(Capability.DEMOTE_TO_HELPER_INVOCATION)) {
      all.add(Op.EXTENSION, "SPV_EXT_demote_to_helper_invocation");
    }
    all.add(Op.EXT_INST_IMPORT, glsl, "GLSL.std.450");
    all.add(Op.MEMORY_MODEL, LOGICAL_ADDRESSING, GLSL450_MEMORY);
    Stream.of(entryPoints, modes, strings, names, decorations, declarations, functions)
        .forEach(all::addAll);
    return all.toArray();
  }
}
