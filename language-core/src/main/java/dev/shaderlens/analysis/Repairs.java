package dev.shaderlens.analysis;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;

/** Fixes that are written the same way in both languages. */
public final class Repairs {
  private Repairs() {}

  /** Offers to wrap an expression in a conversion, if only its component type is wrong. */
  public static Finding converting(Finding finding, Expr value, Type wanted, String spelled) {
    Scalar scalar = wanted.scalar();
    if (scalar == null || scalar.isAbstract() || wanted instanceof Type.Matrix) {
      return finding;
    }
    if (!value.type().withScalar(scalar).equals(wanted)) {
      return finding;
    }
    return wrapping(finding, "Convert to `" + spelled + "`", value.span(), spelled + "(", ")");
  }

  public static Finding wrapping(
      Finding finding, String title, Span span, String before, String after) {
    return finding.fix(
        title,
        List.of(
            new Finding.Replacement(Span.at(span.start()), before),
            new Finding.Replacement(Span.at(span.end()), after)));
  }

  /** Offers to delete a statement or declaration, with its line if it has one to itself. */
  public static Finding removing(Finding finding, Definition definition, String text) {
    int start = definition.whole().start();
    int blank = start;
    while (blank > 0 && " \t".indexOf(text.charAt(blank - 1)) >= 0) {
      blank--;
    }
    int end = definition.whole().end();
    boolean endsLine = end == text.length() || Lines.isBreak(text.charAt(end));
    // A line break after a comment has to stay, unless another follows.
    if (endsLine && end < text.length() && blank > 0 && Lines.isBreak(text.charAt(blank - 1))) {
      start = blank - (text.startsWith("\r\n", blank - 2) ? 2 : 1);
    }
    return finding.fix("Remove `" + definition.symbol().name() + "`", new Span(start, end), "");
  }
}
