package dev.shaderlens.wgsl.lower;

import dev.shaderlens.constant.Arithmetic;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslConstants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates override expressions with a pipeline's constants, and finds the errors that WGSL
 * reports when the pipeline is created. An override is evaluated only if an entry point uses it.
 */
final class Overrides {
  private final Analysis analysis;
  private final Items items;
  private final Map<Symbol.Variable, Double> given = new HashMap<>();
  private final Map<Symbol.Variable, Value> values = new LinkedHashMap<>();

  Overrides(Analysis analysis, Items items, Map<String, Double> constants) {
    this.analysis = analysis;
    this.items = items;
    constants.forEach((key, number) -> given.put(find(key), number));
  }

  /** The overrides that were evaluated, by name. */
  Map<String, Constant> used() {
    Map<String, Constant> used = new LinkedHashMap<>();
    values.forEach((symbol, value) -> used.put(symbol.name(), new Constant(value.type(), value)));
    return used;
  }

  /** The value of an expression, or null if that is known only at run time. */
  @Nullable Value known(Expr expression, Placed home) {
    if (expression.value() != null || expression.phase() == Expr.Phase.OVERRIDE) {
      return value(expression, home);
    }
    if (expression.operands().stream()
        .anyMatch(operand -> operand.phase() == Expr.Phase.OVERRIDE)) {
      try {
        checkOperands(expression, home);
      } catch (ConstantException e) {
        throw error(e, expression, home);
      }
    }
    return null;
  }

  int count(Count.Overridable count) {
    for (Placed home : analysis.declarations()) {
      Expr expression = home.declaration().counts().get(count.key());
      if (expression != null) {
        return positive(expression, home, "An array's length");
      }
    }
    throw new IllegalStateException("no declaration has the count " + count);
  }

  List<Integer> workgroupSize(Items.Found<Item.Function> entry) {
    List<Expr> written = entry.item().workgroupSize();
    return IntStream.range(0, 3)
        .mapToObj(axis ->
            axis < written.size()
                ? positive(written.get(axis), entry.home(), "A workgroup size")
                : 1)
        .toList();
  }

  /** WGSL, "subgroup_size". Whether the device has the size is for the host to find out. */
  @Nullable Integer subgroupSize(Items.Found<Item.Function> entry) {
    Expr written = entry.item().subgroupSize();
    if (written == null) {
      return null;
    }
    int size = positive(written, entry.home(), "A subgroup size");
    int width = workgroupSize(entry).getFirst();
    if (Integer.bitCount(size) != 1 || width % size != 0) {
      throw CompileProblem.UNFIT_SUBGROUP_SIZE.raise(
          entry.home().absolute(written.span()), width, size);
    }
    return size;
  }

  private int positive(Expr expression, Placed home, String what) {
    long number = Values.integer(value(expression, home));
    if (number < 1 || number > Integer.MAX_VALUE) {
      throw error(
          new ConstantException(
              what + " must be from 1 to " + Integer.MAX_VALUE + ", not " + number + "."),
          expression,
          home);
    }
    return (int) number;
  }

  private Symbol.Variable find(String key) {
    return items.overrides().stream()
        .map(Item.Global::symbol)
        .filter(symbol -> PipelineOptions.names(key, symbol))
        .findFirst()
        .orElseThrow(() -> CompileProblem.UNKNOWN_OVERRIDE.raise(Span.at(0), key));
  }

  private Value value(Expr expression, Placed home) {
    if (expression.value() != null) {
      return expression.value();
    }
    try {
      return evaluate(expression, home);
    } catch (ConstantException e) {
      throw error(e, expression, home);
    }
  }

  private Value evaluate(Expr expression, Placed home) {
    if (expression.op() instanceof Op.Binary(Operator operator) && operator.shortCircuits()) {
      Value left = value(expression.operand(0), home);
      return Values.isTrue(left) == (operator == Operator.LOGICAL_OR)
          ? left
          : value(expression.operand(1), home);
    }
    Type type = expression.type();
    List<Value> operands =
        expression.operands().stream().map(operand -> value(operand, home)).toList();
    return switch (expression.op()) {
      case Op.Name(Symbol.Variable symbol) -> override(symbol);
      case Op.Plain.CONVERT -> Numbers.convert(operands.getFirst(), type);
      case Op.Construct _ -> WgslConstants.construct(type, operands);
      case Op.Unary(Operator operator) -> Arithmetic.operate(operator, type, operands);
      case Op.Binary(Operator operator) -> Arithmetic.operate(operator, type, operands);
      case Op.Intrinsic(Resolved resolved) -> WgslConstants.call(resolved, operands);
      case Op.Member(int index) -> Values.part(operands.getFirst(), index);
      case Op.Swizzle(List<Integer> components) ->
          Values.swizzle(type, operands.getFirst(), components);
      case Op.Plain.INDEX ->
          Values.part(
              operands.getFirst(), index(operands.get(1), operands.getFirst().type().partCount()));
      default ->
          throw new IllegalStateException(expression.op() + " is not an override expression");
    };
  }

  private Value override(Symbol.Variable symbol) {
    Value value = values.get(symbol);
    if (value == null) {
      Items.Found<Item.Global> found = items.global(symbol).orElseThrow();
      Double number = given.get(symbol);
      Expr initializer = found.item().initializer();
      if (number != null) {
        value = convert(number, found);
      } else if (initializer != null) {
        value = value(initializer, found.home());
      } else {
        throw CompileProblem.OVERRIDE_WITHOUT_VALUE.raise(found.name(), symbol.name());
      }
      values.put(symbol, value);
    }
    return value;
  }

  /** WebGPU, "Programmable Passes": a constant must be in range, and an integer is truncated. */
  private static Value convert(double number, Items.Found<Item.Global> found) {
    Symbol.Variable symbol = found.item().symbol();
    Scalar type = (Scalar) symbol.type();
    Value value = Numbers.of(type, number);
    if (!Double.isFinite(number)
        || !Double.isFinite(Values.number(value))
        || (type.isInteger() && !Numbers.fits((long) number, type))) {
      throw CompileProblem.OVERRIDE_OUT_OF_RANGE.raise(found.name(), symbol.name(), type, number);
    }
    return value;
  }

  /** Checks an operation that has both override and run-time operands. */
  private void checkOperands(Expr expression, Placed home) {
    List<Type> types =
        expression.operands().stream().map(operand -> operand.type().loaded()).toList();
    List<@Nullable Value> known = new ArrayList<>();
    if (expression.op() instanceof Op.Binary(Operator operator) && operator.shortCircuits()) {
      return;
    }
    expression
        .operands()
        .forEach(operand ->
            known.add(operand.phase() == Expr.Phase.RUNTIME ? null : value(operand, home)));
    switch (expression.op()) {
      case Op.Binary(Operator operator) -> WgslConstants.checkOperands(operator, types, known);
      case Op.Assign(Operator operator) when operator != null ->
          WgslConstants.checkOperands(operator, types, known);
      case Op.Intrinsic(Resolved resolved) -> WgslConstants.checkArguments(resolved, known);
      case Op.Plain.INDEX -> {
        Value position = known.get(1);
        if (position != null) {
          int count =
              types.getFirst() instanceof Type.Array(var _, Count.Overridable length)
                  ? count(length)
                  : types.getFirst().partCount();
          index(position, count == 0 ? Integer.MAX_VALUE : count);
        }
      }
      default -> {}
    }
  }

  private static int index(Value position, int count) {
    long index = Values.integer(position);
    if (index < 0 || index >= count) {
      throw new ConstantException("The index " + index + " is out of bounds.", 1);
    }
    return (int) index;
  }

  private static CompileException error(ConstantException e, Expr expression, Placed home) {
    Expr culprit = e.argument() < 0 ? expression : expression.operand(e.argument());
    return CompileProblem.PIPELINE_CREATION.raise(home.absolute(culprit.span()), e.getMessage());
  }
}
