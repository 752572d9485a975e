package dev.shaderlens.syntax;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.CommonToken;
import org.jspecify.annotations.Nullable;

/** What can be said about a chunk's brackets before it is parsed. */
final class Braces {
  private final Chunk chunk;
  private final Deque<CommonToken> open = new ArrayDeque<>();
  private @Nullable CommonToken stray;
  private @Nullable CommonToken tooDeep;
  private int nesting;

  Braces(Grammar grammar, Chunk chunk) {
    this.chunk = chunk;
    for (CommonToken token : chunk.tokens()) {
      char symbol = chunk.symbol(token);
      switch (symbol) {
        case '{' -> {
          open.push(token);
          nesting++;
        }
        case '}' -> {
          stray = open.poll() == null && stray == null ? token : stray;
          nesting = open.size();
        }
        case ';' -> nesting = open.size();
        case '(', '[' -> nesting++;
        case ')', ']' -> nesting--;
        case '<' -> nesting += grammar.kind(token.getType()) == Token.Kind.TEMPLATE_OPEN ? 1 : 0;
        case '>' -> nesting -= grammar.kind(token.getType()) == Token.Kind.TEMPLATE_CLOSE ? 1 : 0;
        default -> {}
      }
      nesting = Math.max(nesting, 0);
      if (nesting > Limits.NESTING) {
        tooDeep = token;
        return;
      }
    }
  }

  @Nullable CommonToken tooDeep() {
    return tooDeep;
  }

  boolean balanced() {
    return open.isEmpty() && stray == null;
  }

  boolean lacksOpening() {
    return stray != null;
  }

  /** The brace that lacks its partner: by indentation the first that is closed further left. */
  Optional<CommonToken> unclosed() {
    Deque<CommonToken> stack = new ArrayDeque<>();
    for (CommonToken token : open.isEmpty() ? List.<CommonToken>of() : chunk.tokens()) {
      if (chunk.symbol(token) == '{') {
        stack.push(token);
      } else if (chunk.symbol(token) == '}' && !stack.isEmpty()) {
        CommonToken partner = stack.pop();
        if (indentation(token) < indentation(partner)) {
          return Optional.of(partner);
        }
      }
    }
    return Optional.ofNullable(open.peek());
  }

  private int indentation(CommonToken token) {
    int blanks = 0;
    int limit = Math.max(chunk.start(), token.getStartIndex() - 1000);
    for (int i = token.getStartIndex() - 1;
        i >= limit && !Lines.isBreak(chunk.file().charAt(i));
        i--) {
      blanks = Character.isWhitespace(chunk.file().charAt(i)) ? blanks + 1 : 0;
    }
    return blanks;
  }
}
