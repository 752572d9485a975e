package dev.shaderlens.ide.format;

import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides between which tokens a space goes. It is given all tokens of a file, in order. */
final class Spacing {
  /** All of Unicode's, because each ends a comment in WGSL. */
  private static final String LINE_BREAKS = "\n\r\u000B\f\u0085\u2028\u2029";

  private static final Set<String> NEVER_AFTER = Set.of("(", "[", ".", "@");
  private static final Set<String> NEVER_BEFORE = Set.of(")", "]", ",", ";", ".");
  private static final Set<String> PREFIXES = Set.of("-", "+", "!", "~", "*", "&", "++", "--");

  /** Keywords whose parenthesis holds arguments. */
  private static final Set<String> CALLED = Set.of("diagnostic", "layout");

  private final String text;
  private @Nullable Token previous;

  /** The last token that was not a comment. */
  private @Nullable Token code;

  private boolean afterOperand;
  private boolean afterPrefix;

  /** How many {@code ?} still wait for their colon. */
  private int conditionals;

  Spacing(String text) {
    this.text = text;
  }

  List<Node.Leaf> leaves(List<Token> tokens) {
    List<Node.Leaf> leaves = new ArrayList<>(tokens.size());
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      Token next = i + 1 == tokens.size() ? null : tokens.get(i + 1);
      int breaks = previous == null ? 1 : breaksBetween(previous, token);
      leaves.add(
          token.kind() == Token.Kind.COMMENT
              ? comment(token, breaks, next)
              : code(token, breaks, next));
      previous = token;
    }
    return leaves;
  }

  /** Whether the tokens so far end with a block comment that reaches the end of the text. */
  boolean endsInComment() {
    return previous != null
        && previous.span().end() == text.length()
        && previous.text().contains("/*");
  }

  private Node.Leaf comment(Token token, int breaks, @Nullable Token next) {
    // In the middle of an expression, a block comment flows with the code wherever lines break.
    boolean standsApart =
        breaks > 0
            || code == null
            || ";{},".contains(code.text())
            || token.text().lines().count() > 1;
    boolean endsLine =
        next == null
            || token.text().startsWith("//")
            || (standsApart && breaksBetween(token, next) > 0);
    boolean spaced = previous == null || endsLine || !NEVER_AFTER.contains(previous.text());
    return new Node.Leaf(token, breaks, endsLine, spaced, false);
  }

  private Node.Leaf code(Token token, int breaks, @Nullable Token next) {
    boolean sign = token.kind() == Token.Kind.PUNCTUATION;
    boolean steps = token.is("++") || token.is("--");
    boolean postfix = steps && afterOperand && (next == null || !(next.isWord() || next.is("(")));
    boolean label = token.is(":") && conditionals == 0;
    boolean afterComment = previous != null && previous.kind() == Token.Kind.COMMENT;
    boolean spaced =
        (afterComment && !NEVER_BEFORE.contains(token.text()))
            || (code != null
                && !postfix
                && !label
                && (afterPrefix ? wouldJoin(code, token) : separates(code, token)));
    boolean binary = sign && afterOperand && !label && Runs.precedence(token.text()) >= 0;
    conditionals += token.is("?") ? 1 : token.is(":") && !label ? -1 : 0;
    afterPrefix = sign && !postfix && (steps || !afterOperand) && PREFIXES.contains(token.text());
    afterOperand = postfix || endsOperand(token);
    code = token;
    return new Node.Leaf(token, breaks, false, spaced, binary);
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

  private int breaksBetween(Token first, Token second) {
    return breaks(text, first.span().end(), second.span().start());
  }

  static int breaks(String text, int from, int to) {
    int breaks = 0;
    for (int at = from; at < to; at++) {
      if (LINE_BREAKS.indexOf(text.charAt(at)) >= 0 && !text.startsWith("\r\n", at)) {
        breaks++;
      }
    }
    return breaks;
  }
}
