package dev.shaderlens.syntax;

import dev.shaderlens.text.Token;

/**
 * Finds where a top-level declaration ends, from its tokens alone. Valid code always splits at its
 * real declarations. A missing brace damages only its own declaration.
 */
final class Splitter {
  private final Grammar grammar;
  private final Lookahead tokens;

  Splitter(Grammar grammar, Lookahead tokens) {
    this.grammar = grammar;
    this.tokens = tokens;
  }

  /** The index after the last token of the declaration that starts at {@code first}. */
  int end(int first) {
    if (grammar.kind(tokens.type(first)) == Token.Kind.DIRECTIVE) {
      return first + 1;
    }
    int depth = 0;
    boolean declared = false;
    boolean block = false;
    int unindented = -1;
    for (int i = first; ; i++) {
      if (i > Limits.FILE_TOKENS) {
        return i;
      }
      if (tokens.isEnd(i)) {
        return unindented >= 0 ? unindented : i;
      }
      boolean declaresBlock = grammar.declaresBlock(tokens, i);
      if (declaresBlock || grammar.declares(tokens, i)) {
        if (!declared) {
          declared = true;
          block = declaresBlock;
        } else if (declaresBlock || depth == 0) {
          int next = unindented >= 0 ? unindented : grammar.firstModifier(tokens, i, first + 1);
          return block && !declaresBlock ? pastStrayBraces(next) : next;
        } else if (unindented < 0) {
          int start = grammar.firstModifier(tokens, i, first + 1);
          unindented = tokens.isInFirstColumn(start) ? start : -1;
        }
      }
      char symbol = tokens.symbol(i);
      if (symbol == '{') {
        depth++;
        declared = true;
      } else if (symbol == '}' && depth > 0) {
        depth--;
        unindented = -1;
      }
      if (depth == 0
          && (symbol == ';' || (symbol == '}' && grammar.endsAtBrace(tokens, first, i)))) {
        return block ? pastStrayBraces(i + 1) : i + 1;
      }
    }
  }

  /** A closing brace before the next function or structure shows that this one ended too soon. */
  private int pastStrayBraces(int end) {
    int depth = 0;
    int extended = end;
    for (int i = end;
        i <= Limits.FILE_TOKENS && !tokens.isEnd(i) && !grammar.declaresBlock(tokens, i);
        i++) {
      char symbol = tokens.symbol(i);
      if (symbol == '{') {
        depth++;
      } else if (symbol == '}' && depth > 0) {
        depth--;
      } else if (symbol == '}') {
        extended = i + 1;
      }
    }
    return extended;
  }
}
