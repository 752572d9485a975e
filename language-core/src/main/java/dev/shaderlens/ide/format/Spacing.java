package dev.shaderlens.ide.format;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides between which tokens a space goes. */
final class Spacing {
  /** All of Unicode's, because each ends a comment in WGSL. */
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");

  private static final Set<String> NEVER_AFTER = Set.of("(", "[", ".", "@");
  private static final Set<String> NEVER_BEFORE = Set.of(")", "]", ",", ";", ".");
  private static final Set<String> PREFIXES = Set.of("-", "+", "!", "~", "*", "&", "++", "--");

  /** Keywords whose parenthesis holds arguments. */
  private static final Set<String> CALLED = Set.of("diagnostic", "layout");

  private Spacing() {}

  static List<Node.Leaf> leaves(Analysis analysis) {
    List<Token> tokens = Pieces.tokens(analysis);
    String text = analysis.text();
    List<Node.Leaf> leaves = new ArrayList<>();
    Token code = null;
    boolean afterOperand = false;
    boolean afterPrefix = false;
    int conditionals = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      Token previous = i == 0 ? null : tokens.get(i - 1);
      Token next = i + 1 == tokens.size() ? null : tokens.get(i + 1);
      int breaks = previous == null ? 1 : breaksBetween(text, previous, token);
      if (token.kind() == Token.Kind.COMMENT) {
        // In the middle of an expression, a block comment flows with the code wherever lines break.
        boolean standsApart =
            breaks > 0
                || code == null
                || ";{},".contains(code.text())
                || token.text().lines().count() > 1;
        boolean endsLine =
            next == null
                || token.text().startsWith("//")
                || (standsApart && breaksBetween(text, token, next) > 0);
        boolean spaced = previous == null || endsLine || !NEVER_AFTER.contains(previous.text());
        leaves.add(new Node.Leaf(token, breaks, endsLine, spaced, false));
        continue;
      }
      boolean steps = token.is("++") || token.is("--");
      boolean postfix = steps && afterOperand && (next == null || !(next.isWord() || next.is("(")));
      boolean prefix = PREFIXES.contains(token.text()) && !postfix && (steps || !afterOperand);
      boolean label = token.is(":") && conditionals == 0;
      conditionals += token.is("?") ? 1 : token.is(":") && !label ? -1 : 0;
      boolean spaced =
          previous != null
              && ((previous.kind() == Token.Kind.COMMENT && !NEVER_BEFORE.contains(token.text()))
                  || (code != null
                      && !postfix
                      && !label
                      && (afterPrefix ? wouldJoin(code, token) : separates(code, token))));
      boolean binary =
          afterOperand
              && !steps
              && Runs.precedence(token.text()) >= 0
              && token.kind() == Token.Kind.PUNCTUATION
              && !label;
      leaves.add(new Node.Leaf(token, breaks, false, spaced, binary));
      afterOperand = postfix || endsOperand(token);
      afterPrefix = prefix;
      code = token;
    }
    return leaves;
  }

  private static boolean separates(Token left, Token right) {
    if (left.kind() == Token.Kind.NUMBER && right.is(".")) {
      return left.span().end() < right.span().start();
    }
    if (right.is("(") || right.is("[")) {
      return !(endsOperand(left) || CALLED.contains(left.text()) || left.opens())
          || left.is("{")
          || (left.is(")") && right.is("("));
    }
    return !NEVER_AFTER.contains(left.text())
        && !NEVER_BEFORE.contains(right.text())
        && left.kind() != Token.Kind.TEMPLATE_OPEN
        && right.kind() != Token.Kind.TEMPLATE_OPEN
        && right.kind() != Token.Kind.TEMPLATE_CLOSE
        && !(left.is("{") && right.is("}"));
  }

  /** As in {@code - -x}, which must not become a decrement. */
  private static boolean wouldJoin(Token prefix, Token next) {
    return "-+&".contains(prefix.text()) && next.text().startsWith(prefix.text());
  }

  private static boolean endsOperand(Token token) {
    return switch (token.kind()) {
      case NAME, NUMBER, TEMPLATE_CLOSE -> true;
      default -> token.is(")") || token.is("]") || token.is("true") || token.is("false");
    };
  }

  private static int breaksBetween(String text, Token first, Token second) {
    return (int)
        LINE_BREAK
            .matcher(text)
            .region(first.span().end(), second.span().start())
            .results()
            .count();
  }
}
