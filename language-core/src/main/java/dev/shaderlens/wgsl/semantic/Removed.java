package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslIntrinsics;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Name;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Explains calls of the built-ins that the table tags as removed, and offers today's form. */
final class Removed {
  /** What the old tests of a float become, as comparisons of its bits without the sign. */
  private static final Map<String, String> BIT_TESTS =
      Map.of(
          "isNan", "(BITS > U(0x7f800000))",
          "isInf", "(BITS == U(0x7f800000))",
          "isFinite", "(BITS < U(0x7f800000))",
          "isNormal", "(BITS - U(0x800000) < U(0x7f000000))");

  private Removed() {}

  static Finding explain(Expression.Call call, Resolved resolved, String text) {
    Name name = call.callee().name();
    boolean wholly = !WgslIntrinsics.TABLE.functionNames().contains(name.text());
    Finding finding =
        WgslProblem.REMOVED_BUILTIN.at(
            name.span(), (wholly ? "`" : "This form of `") + name.text() + "`");
    String advice = Objects.requireNonNull(resolved.overload().argument("removed"));
    if (WgslIntrinsics.TABLE.hasFunction(advice)) {
      return finding.hint("Use `" + advice + "`.").changeTo(name.span(), advice);
    }
    List<String> arguments = call.arguments().stream().map(a -> a.span().in(text)).toList();
    String modern = modern(name.text(), arguments, resolved.parameters().getFirst());
    return finding.hint(advice).fix("Rewrite in today's WGSL", call.span(), modern);
  }

  private static String modern(String name, List<String> arguments, Type first) {
    String test = BIT_TESTS.get(name);
    if (test != null) {
      String bits = "(bitcast<U>(" + first.withScalar(Scalar.F32) + "(VALUE)) & U(0x7fffffff))";
      return test.replace("BITS", bits)
          .replace("U(", first.withScalar(Scalar.U32) + "(")
          .replace("<U>", "<" + first.withScalar(Scalar.U32) + ">")
          .replace("VALUE", arguments.getFirst());
    }
    return name.equals("ignore")
        ? "_ = " + arguments.getFirst()
        : "textureSampleBaseClampToEdge(" + String.join(", ", arguments.subList(0, 3)) + ")";
  }
}
