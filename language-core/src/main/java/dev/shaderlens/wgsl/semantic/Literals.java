package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Value;
import dev.shaderlens.model.Expr;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.wgsl.syntax.Expression;
import java.util.List;

/** The values of literals ("Numeric Literals"). */
final class Literals {
  private Literals() {}

  static Expr check(Context context, Expression.Literal literal) {
    String text = literal.text();
    try {
      Value value =
          switch (text) {
            case "true" -> new Value.Bool(true);
            case "false" -> new Value.Bool(false);
            default -> literal.isFloat() ? real(text, context.forWgpu()) : integer(text);
          };
      if (value.type() == Scalar.F16) {
        context.needsEnabled("f16", literal.span(), "The suffix `h`");
      }
      if (value.type() instanceof Scalar scalar && (scalar.isWide() || scalar == Scalar.F64)) {
        context.needsWgpu(literal.span(), "A 64-bit number");
      }
      return Expr.literal(literal.span(), value);
    } catch (NumberFormatException refusal) {
      return context.fail(
          WgslProblem.INVALID_LITERAL.at(literal.span(), String.valueOf(refusal.getMessage())),
          literal.span(),
          List.of());
    }
  }

  /** wgpu's suffixes {@code li} and {@code lu}. */
  private static Value wide(String text) {
    String digits = text.substring(isHex(text) ? 2 : 0, text.length() - 2);
    int radix = isHex(text) ? 16 : 10;
    try {
      return text.endsWith("u")
          ? new Value.Int(Scalar.U64, Long.parseUnsignedLong(digits, radix))
          : new Value.Int(Scalar.I64, Long.parseLong(digits, radix));
    } catch (NumberFormatException _) {
      throw tooLarge("64 bits");
    }
  }

  private static Value integer(String text) {
    if (text.indexOf('l') > 0) {
      return wide(text);
    }
    Scalar type =
        text.endsWith("i") ? Scalar.I32 : text.endsWith("u") ? Scalar.U32 : Scalar.ABSTRACT_INT;
    int end = type.isAbstract() ? text.length() : text.length() - 1;
    boolean hex = isHex(text);
    if (!hex && end > 1 && text.charAt(0) == '0') {
      throw new NumberFormatException("A whole number cannot start with 0.");
    }
    long value;
    try {
      value = Long.parseLong(text, hex ? 2 : 0, end, hex ? 16 : 10);
    } catch (NumberFormatException _) {
      throw tooLarge("any integer type");
    }
    if (!Numbers.fits(value, type)) {
      throw tooLarge("`" + type + "`");
    }
    return new Value.Int(type, value);
  }

  private static Value real(String text, boolean forWgpu) {
    if (text.endsWith("lf")) {
      return Numbers.convert(real(text.substring(0, text.length() - 2), false), Scalar.F64);
    }
    boolean hex = isHex(text);
    // In a hexadecimal number without an exponent, a final `f` is a digit.
    boolean bare = hex && text.indexOf('p') < 0 && text.indexOf('P') < 0;
    Scalar type =
        bare
            ? Scalar.ABSTRACT_FLOAT
            : text.endsWith("f")
                ? Scalar.F32
                : text.endsWith("h") ? Scalar.F16 : Scalar.ABSTRACT_FLOAT;
    String digits = type.isAbstract() ? text : text.substring(0, text.length() - 1);

    double exact = Double.parseDouble(bare ? digits + "p0" : digits);
    if (Double.isInfinite(exact)) {
      throw tooLarge("any float type");
    }
    // wgpu rounds before it checks the range, so a little more than the largest `f32` passes.
    exact = forWgpu && (float) exact == Float.MAX_VALUE ? Float.MAX_VALUE : exact;
    Value value = new Value.Real(Scalar.ABSTRACT_FLOAT, exact);
    try {
      value = type.isAbstract() ? value : Numbers.convert(value, type);
    } catch (ConstantException _) {
      throw tooLarge("`" + type + "`");
    }
    if (hex && ((Value.Real) value).value() != exact) {
      throw new NumberFormatException(
          "`" + type + "` cannot hold this hexadecimal number exactly.");
    }
    return value;
  }

  private static boolean isHex(String text) {
    return text.length() > 2 && Character.toLowerCase(text.charAt(1)) == 'x';
  }

  private static NumberFormatException tooLarge(String type) {
    return new NumberFormatException("This number is too large for " + type + ".");
  }
}
