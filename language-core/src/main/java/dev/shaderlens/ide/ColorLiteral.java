package dev.shaderlens.ide;

import dev.shaderlens.constant.Values;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Three or four numbers from 0 to 1 in a vector, which an editor shows as a swatch with a picker.
 */
public record ColorLiteral(Span span, List<Double> channels) {
  /** Vectors given to such names are places and directions. */
  private static final Pattern GEOMETRY =
      Pattern.compile(
          "(?i).*(pos|dir|normal|axis|offset|origin|cent(er|re)|coord|size|scale|target|eye).*|up|n|ro|rd");

  public static List<ColorLiteral> in(Analysis analysis) {
    return analysis.declarations().stream().flatMap(placed -> in(placed).stream()).toList();
  }

  private static List<ColorLiteral> in(Placed placed) {
    List<ColorLiteral> colors = new ArrayList<>();
    placed
        .declaration()
        .forEachExpression(vector -> {
          List<Double> channels = channels(vector);
          if (!channels.isEmpty()) {
            Span numbers = vector.operand(0).span().to(vector.operands().getLast().span());
            colors.add(new ColorLiteral(placed.absolute(numbers), channels));
          }
        });
    if (!colors.isEmpty()) {
      BitSet geometry = geometry(placed.declaration());
      colors.removeIf(color -> geometry.get(color.span.start() - placed.start()));
    }
    return colors;
  }

  /** The offsets that are in the declarations of places and directions. */
  private static BitSet geometry(Declaration declaration) {
    BitSet offsets = new BitSet();
    for (Definition definition : declaration.definitions()) {
      if (definition.symbol() instanceof Symbol.Variable variable
          && GEOMETRY.matcher(variable.name()).matches()) {
        offsets.set(definition.whole().start(), definition.whole().end());
      }
    }
    return offsets;
  }

  /** The numbers that replace those of the literal at an offset, as many as it has. */
  public static String respell(Analysis analysis, int offset, List<Double> rgba) {
    int count =
        in(analysis.at(offset)).stream()
            .filter(c -> c.span.touches(offset))
            .mapToInt(c -> c.channels.size())
            .findFirst()
            .orElse(rgba.size());
    return rgba.stream()
        .limit(count)
        .map(channel ->
            BigDecimal.valueOf(channel).setScale(3, RoundingMode.HALF_UP).stripTrailingZeros())
        .map(rounded -> rounded.setScale(Math.max(rounded.scale(), 1)).toPlainString())
        .collect(Collectors.joining(", "));
  }

  private static List<Double> channels(Expr expression) {
    if (!(expression.op() instanceof Op.Construct)
        || !(expression.type() instanceof Type.Vector(Scalar element, int size))
        || !element.isFloat()
        || size < 3
        || expression.operands().size() != size) {
      return List.of();
    }
    List<Double> channels = new ArrayList<>();
    for (Expr operand : expression.operands()) {
      Expr written = operand.op() == Op.Plain.CONVERT ? operand.operand(0) : operand;
      if (written.op() != Op.Plain.LITERAL
          || written.value() == null
          || Math.abs(Values.number(written.value()) - 0.5) > 0.5) {
        return List.of();
      }
      channels.add(Values.number(written.value()));
    }
    return List.copyOf(channels);
  }
}
