package dev.shaderlens.ide;

import dev.shaderlens.model.Language;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Shows how a structure or buffer lies in memory, which the host's code has to match. */
final class LayoutTable {
  private static final int MOST_ROWS = 64;

  private LayoutTable() {}

  static void describe(RichText text, Language language, Symbol symbol) {
    Type type = Symbols.typeOf(symbol);
    if (symbol instanceof Symbol.Member(StructType owner, int index) && hasLayout(owner)) {
      StructType.Member member = owner.members().get(index);
      text.prose(
          "Offset %s, size %s, alignment %s."
              .formatted(member.offset(), size(member.type(), member.size()), member.align()));
    } else if (hasLayout(type) && (symbol instanceof Symbol.TypeName || isBuffer(symbol))) {
      Layout layout = Layout.of(type);
      String stride =
          type instanceof Type.Array array ? ", stride " + Layout.of(array.element()).stride() : "";
      text.prose(
          "Size %s, alignment %s%s.".formatted(size(type, layout.size()), layout.align(), stride));
      Symbols.structOf(type).ifPresent(struct -> text.table(rows(language, struct)));
    }
  }

  /** Whether a type's bytes mean something to the host. Those of a stage's inputs do not. */
  static boolean hasLayout(Type type) {
    Traits traits = Traits.of(type);
    boolean isInterface =
        type instanceof StructType struct
            && struct.members().stream().anyMatch(m -> m.io().builtin() != null);
    return traits.hostShareable() && !traits.has(Traits.Holds.ERROR) && !isInterface;
  }

  private static boolean isBuffer(Symbol symbol) {
    return symbol instanceof Symbol.Variable variable
        && variable.type() instanceof Type.Reference memory
        && memory.space().isHostShared();
  }

  private static List<List<String>> rows(Language language, StructType struct) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Offset", "Member", "Type", "Size", "Alignment", "Padding"));
    List<StructType.Member> members = struct.members();
    for (int i = 0; i < Math.min(members.size(), MOST_ROWS); i++) {
      StructType.Member member = members.get(i);
      long size = Layout.of(member.type()).size();
      long next = i + 1 < members.size() ? members.get(i + 1).offset() : Layout.of(struct).size();
      long padding = Traits.of(member.type()).fixedSize() ? next - member.offset() - size : 0;
      rows.add(
          List.of(
              Long.toString(member.offset()),
              "`" + member.name() + "`",
              "`" + language.spell(member.type()) + "`",
              size(member.type(), size),
              Integer.toString(member.align()),
              padding == 0 ? "" : Long.toString(padding)));
    }
    if (members.size() > MOST_ROWS) {
      rows.add(List.of("…", "", "", "", "", ""));
    }
    return rows;
  }

  private static String size(Type type, long bytes) {
    return Traits.of(type).fixedSize() ? Long.toString(bytes) : bytes + " or more";
  }
}
