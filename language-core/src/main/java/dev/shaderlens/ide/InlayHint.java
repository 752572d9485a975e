package dev.shaderlens.ide;

import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A label shown between the author's characters. */
public record InlayHint(int offset, String label, Kind kind) {
  /** What the specifications call a parameter that has no role of its own. */
  private static final Pattern UNTELLING_NAME = Pattern.compile("[ets]\\d?");

  public enum Kind {
    TYPE,
    PARAMETER,
    OFFSET
  }

  public static List<InlayHint> within(Analysis analysis, Span range) {
    List<InlayHint> hints = new ArrayList<>();
    for (Placed placed : analysis.overlapping(range)) {
      Declaration declaration = placed.declaration();
      declaration
          .definitions()
          .forEach(d -> ofDefinition(analysis.language(), placed, d).ifPresent(hints::add));
      declaration.forEachExpression(call -> addParameters(placed, call, hints));
    }
    return hints.stream()
        .filter(hint -> range.touches(hint.offset))
        .distinct()
        .sorted(Comparator.comparingInt(InlayHint::offset))
        .toList();
  }

  private static Optional<InlayHint> ofDefinition(
      Language language, Placed placed, Definition definition) {
    if (definition.symbol() instanceof Symbol.Member(StructType owner, int index)) {
      boolean shared =
          LayoutTable.hasLayout(owner) && owner.members().get(index).io().equals(Io.NONE);
      String label = "offset " + owner.members().get(index).offset();
      return shared
          ? Optional.of(
              new InlayHint(placed.start() + definition.whole().end(), label, Kind.OFFSET))
          : Optional.empty();
    }
    Type type = Symbols.typeOf(definition.symbol());
    if (definition.typeIsWritten() || type.isError()) {
      return Optional.empty();
    }
    String spelled = language.spell(type);
    boolean obvious =
        definition.whole().in(placed.declaration().text()).contains("= " + spelled + "(");
    return obvious
        ? Optional.empty()
        : Optional.of(
            new InlayHint(placed.start() + definition.name().end(), ": " + spelled, Kind.TYPE));
  }

  private static void addParameters(Placed placed, Expr call, List<InlayHint> hints) {
    List<String> names =
        switch (call.op()) {
          case Op.Call(Symbol.Function function) ->
              function.parameters().stream().map(Symbol::name).toList();
          // The one or two operands of most built-ins need no introduction.
          case Op.Intrinsic(Resolved resolved) when call.operands().size() > 2 ->
              resolved.overload().parameterNames();
          case Op.Construct _ when call.type() instanceof StructType struct ->
              struct.members().stream().map(StructType.Member::name).toList();
          default -> List.of();
        };
    for (int i = 0; i < Math.min(names.size(), call.operands().size()); i++) {
      Span argument = call.operand(i).span();
      String name = names.get(i);
      boolean saysItself =
          placed.declaration().text().startsWith(name, argument.end() - name.length());
      if (!saysItself
          && !UNTELLING_NAME.matcher(name).matches()
          && argument.start() > call.span().start()
          && argument.length() > 0) {
        hints.add(new InlayHint(placed.start() + argument.start(), name + ":", Kind.PARAMETER));
      }
    }
  }
}
