package dev.shaderlens.wgsl.syntax;

import static dev.shaderlens.wgsl.syntax.WgslLexer.AND_AND;
import static dev.shaderlens.wgsl.syntax.WgslLexer.ASSIGN;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CLOSE_BRACE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CLOSE_BRACKET;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CLOSE_PARENTHESIS;
import static dev.shaderlens.wgsl.syntax.WgslLexer.COLON;
import static dev.shaderlens.wgsl.syntax.WgslLexer.COMPOUND_ASSIGN;
import static dev.shaderlens.wgsl.syntax.WgslLexer.DECREMENT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.DOT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.EOF;
import static dev.shaderlens.wgsl.syntax.WgslLexer.FLOAT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.GREATER;
import static dev.shaderlens.wgsl.syntax.WgslLexer.GREATER_EQUAL;
import static dev.shaderlens.wgsl.syntax.WgslLexer.INT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.LESS;
import static dev.shaderlens.wgsl.syntax.WgslLexer.MINUS;
import static dev.shaderlens.wgsl.syntax.WgslLexer.NAME;
import static dev.shaderlens.wgsl.syntax.WgslLexer.OPEN_BRACE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.OPEN_BRACKET;
import static dev.shaderlens.wgsl.syntax.WgslLexer.OPEN_PARENTHESIS;
import static dev.shaderlens.wgsl.syntax.WgslLexer.OR_OR;
import static dev.shaderlens.wgsl.syntax.WgslLexer.SEMICOLON;
import static dev.shaderlens.wgsl.syntax.WgslLexer.SHIFT_RIGHT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.STAR;
import static dev.shaderlens.wgsl.syntax.WgslLexer.TEMPLATE_CLOSE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.TEMPLATE_OPEN;
import static dev.shaderlens.wgsl.syntax.WgslLexer.TILDE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.VAR;

import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Tokens;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.jspecify.annotations.Nullable;

/** Tells the angle brackets of template lists from comparisons ("Template Lists"). */
final class Templates {
  private record Candidate(CommonToken token, int depth) {}

  private Templates() {}

  static void discover(Chunk chunk) {
    Deque<CommonToken> pending = new ArrayDeque<>(chunk.tokens());
    List<CommonToken> done = chunk.tokens();
    done.clear();
    Deque<Candidate> candidates = new ArrayDeque<>();
    int depth = 0;
    int previous = EOF;
    while (!pending.isEmpty()) {
      CommonToken token = pending.pop();
      int type = token.getType();
      switch (type) {
        case LESS -> {
          if (previous == NAME || previous == VAR) {
            candidates.push(new Candidate(token, depth));
          }
        }
        case GREATER, GREATER_EQUAL, SHIFT_RIGHT, COMPOUND_ASSIGN -> {
          boolean closes = !candidates.isEmpty() && candidates.element().depth == depth;
          if (closes && chunk.file().charAt(token.getStartIndex()) == '>') {
            candidates.pop().token.setType(TEMPLATE_OPEN);
            if (type != GREATER) {
              int rest =
                  type == GREATER_EQUAL ? ASSIGN : type == SHIFT_RIGHT ? GREATER : GREATER_EQUAL;
              pending.push(Tokens.splitAfter(1, token, rest));
            }
            token.setType(TEMPLATE_CLOSE);
          }
        }
        case OPEN_PARENTHESIS, OPEN_BRACKET -> depth++;
        case CLOSE_PARENTHESIS, CLOSE_BRACKET, AND_AND, OR_OR -> {
          while (!candidates.isEmpty() && candidates.element().depth >= depth) {
            candidates.pop();
          }
          depth = type == AND_AND || type == OR_OR ? depth : Math.max(depth - 1, 0);
        }
        case SEMICOLON, OPEN_BRACE, COLON, ASSIGN -> {
          candidates.clear();
          depth = 0;
        }
        case DECREMENT -> {
          if (isTwoSigns(done, pending.peek())) {
            pending.push(Tokens.splitAfter(1, token, MINUS));
            token.setType(MINUS);
          }
        }
        default -> {}
      }
      done.add(token);
      previous = token.getType();
    }
  }

  /**
   * Whether {@code --} is two signs, as in {@code a--b} and {@code x = --b}: there the longest
   * token is not the one that the grammar takes ("Parsing").
   */
  private static boolean isTwoSigns(List<CommonToken> before, @Nullable CommonToken next) {
    return next != null
        && switch (next.getType()) {
          case NAME, INT, FLOAT, OPEN_PARENTHESIS, MINUS, DECREMENT, STAR, TILDE ->
              !endsInTarget(before);
          default -> false;
        };
  }

  /** Whether the statement so far is at most a plain target, so that a decrement was meant. */
  private static boolean endsInTarget(List<CommonToken> before) {
    for (CommonToken token : before.reversed()) {
      int type = token.getType();
      if (type != NAME && type != DOT && type != STAR) {
        return type == SEMICOLON || type == OPEN_BRACE || type == CLOSE_BRACE;
      }
    }
    return true;
  }
}
