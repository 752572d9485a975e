package dev.shaderlens.model;

import dev.shaderlens.constant.Value;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression. Every step that the source leaves implicit is explicit here: operands have
 * exactly the types that their operation takes, through {@link Op.Load} and {@link Op.Convert}
 * nodes that share their operand's span.
 *
 * @param value set if the expression is constant; its operands are then kept only for the IDE, and
 *     may be abstract
 */
public record Expr(
    Span span, Type type, Phase phase, @Nullable Value value, Op op, List<Expr> operands) {

  /** The earliest time at which a value is known. */
  public enum Phase {
    CONSTANT,
    /** When the pipeline is created. */
    OVERRIDE,
    RUNTIME;

    public static Phase latest(List<Expr> operands) {
      Phase latest = CONSTANT;
      for (Expr operand : operands) {
        latest = operand.phase.compareTo(latest) > 0 ? operand.phase : latest;
      }
      return latest;
    }
  }

  /** Broken code. What could be checked inside it is kept for the IDE. */
  public static Expr invalid(Span span, List<Expr> operands) {
    return new Expr(span, Special.ERROR, Phase.CONSTANT, null, Op.Plain.INVALID, operands);
  }

  public static Expr literal(Span span, Value value) {
    return new Expr(span, value.type(), Phase.CONSTANT, value, Op.Plain.LITERAL, List.of());
  }

  public static Expr runtime(Span span, Type type, Op op, Expr... operands) {
    return runtime(span, type, op, List.of(operands));
  }

  public static Expr runtime(Span span, Type type, Op op, List<Expr> operands) {
    return new Expr(span, type, Phase.RUNTIME, null, op, operands);
  }

  /** A use of a variable, constant or override. */
  public static Expr name(Span span, Symbol.Variable variable) {
    if (variable.type().isError()) {
      return invalid(span, List.of());
    }
    Phase phase =
        switch (variable.kind()) {
          case CONST -> Phase.CONSTANT;
          case OVERRIDE -> Phase.OVERRIDE;
          case LET, VAR, PARAMETER -> Phase.RUNTIME;
        };
    return new Expr(
        span, variable.type(), phase, variable.value(), new Op.Name(variable), List.of());
  }

  public Expr operand(int index) {
    return operands.get(index);
  }

  /** Visits this expression and all inside it, outermost first. */
  public void forEach(Consumer<Expr> visitor) {
    visitor.accept(this);
    for (Expr operand : operands) {
      operand.forEach(visitor);
    }
  }
}
