package dev.shaderlens.sksl.syntax;

import static dev.shaderlens.sksl.syntax.SkslLexer.BREAK;
import static dev.shaderlens.sksl.syntax.SkslLexer.CASE;
import static dev.shaderlens.sksl.syntax.SkslLexer.CONTINUE;
import static dev.shaderlens.sksl.syntax.SkslLexer.DEFAULT;
import static dev.shaderlens.sksl.syntax.SkslLexer.DIRECTIVE;
import static dev.shaderlens.sksl.syntax.SkslLexer.DISCARD;
import static dev.shaderlens.sksl.syntax.SkslLexer.DO;
import static dev.shaderlens.sksl.syntax.SkslLexer.FLOAT;
import static dev.shaderlens.sksl.syntax.SkslLexer.FOR;
import static dev.shaderlens.sksl.syntax.SkslLexer.IF;
import static dev.shaderlens.sksl.syntax.SkslLexer.INT;
import static dev.shaderlens.sksl.syntax.SkslLexer.INVALID;
import static dev.shaderlens.sksl.syntax.SkslLexer.LAYOUT;
import static dev.shaderlens.sksl.syntax.SkslLexer.NAME;
import static dev.shaderlens.sksl.syntax.SkslLexer.QUALIFIER;
import static dev.shaderlens.sksl.syntax.SkslLexer.RETURN;
import static dev.shaderlens.sksl.syntax.SkslLexer.STRUCT;
import static dev.shaderlens.sksl.syntax.SkslLexer.SWITCH;
import static dev.shaderlens.sksl.syntax.SkslLexer.TYPE;
import static dev.shaderlens.sksl.syntax.SkslLexer.UNIFORM;
import static dev.shaderlens.sksl.syntax.SkslLexer.WHILE;

import dev.shaderlens.syntax.Grammar;
import dev.shaderlens.syntax.Lookahead;
import dev.shaderlens.text.Token;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;

/** SkSL, as the shared splitter and error recovery need to know it. */
final class SkslGrammar implements Grammar {
  @Override
  public Lexer lexer(CharStream input) {
    return new SkslLexer(input);
  }

  @Override
  public Token.Kind kind(int type) {
    return switch (type) {
      case NAME, TYPE -> Token.Kind.NAME;
      case INT, FLOAT -> Token.Kind.NUMBER;
      case DIRECTIVE -> Token.Kind.DIRECTIVE;
      case INVALID -> Token.Kind.INVALID;
      default -> type >= BREAK && type <= WHILE ? Token.Kind.KEYWORD : Token.Kind.PUNCTUATION;
    };
  }

  @Override
  public boolean declaresBlock(Lookahead tokens, int index) {
    if (tokens.type(index) != NAME) {
      return tokens.type(index) == STRUCT && tokens.symbol(index + 2) == '{';
    }
    if (tokens.type(index + 1) != NAME || tokens.symbol(index + 2) != '(') {
      return false;
    }
    // Parameters tell a function from a call that follows a missing `;` or `=`.
    return tokens.symbol(index + 3) == ')'
        ? tokens.symbol(index + 4) == '{'
        : tokens.type(index + 3) == QUALIFIER
            || (tokens.type(index + 3) == NAME && tokens.type(index + 4) == NAME);
  }

  @Override
  public boolean declares(Lookahead tokens, int index) {
    return switch (tokens.type(index)) {
      case DIRECTIVE -> true;
      case UNIFORM ->
          tokens.type(index + 1) == NAME
              && (index == 0 || "(,".indexOf(tokens.symbol(index - 1)) < 0);
      default -> false;
    };
  }

  @Override
  public int firstModifier(Lookahead tokens, int index, int floor) {
    int first = index;
    while (first > floor && tokens.type(first - 1) == QUALIFIER) {
      first--;
    }
    if (first > floor && tokens.symbol(first - 1) == ')') {
      int open = first - 1;
      while (open > floor && tokens.symbol(open) != '(') {
        open--;
      }
      return open > floor && tokens.type(open - 1) == LAYOUT ? open - 1 : first;
    }
    return first;
  }

  /**
   * Structures and interface blocks, which have a single name before their brace, go on to a `;`.
   */
  @Override
  public boolean endsAtBrace(Lookahead tokens, int first, int brace) {
    int open = first;
    while (open < brace && tokens.symbol(open) != '{') {
      open++;
    }
    if (open == first || tokens.type(open - 1) != NAME) {
      return true;
    }
    return open - 1 > first
        && (tokens.type(open - 2) == NAME || "(,".indexOf(tokens.symbol(open - 2)) >= 0);
  }

  @Override
  public boolean isList(int rule) {
    return rule == SkslParser.RULE_block
        || rule == SkslParser.RULE_members
        || rule == SkslParser.RULE_clauses;
  }

  @Override
  public boolean beginsStatement(int type) {
    return switch (type) {
      case BREAK, CASE, CONTINUE, DEFAULT, DISCARD, DO, FOR, IF, RETURN, SWITCH, WHILE -> true;
      default -> false;
    };
  }

  @Override
  public String expectation(int rule) {
    return switch (rule) {
      case SkslParser.RULE_unit, SkslParser.RULE_declaration -> "a declaration";
      case SkslParser.RULE_named -> "a name";
      case SkslParser.RULE_ending -> "a `;`";
      case SkslParser.RULE_definition -> "`{`";
      case SkslParser.RULE_members -> "a member";
      case SkslParser.RULE_layoutItem -> "a whole number";
      case SkslParser.RULE_block, SkslParser.RULE_statement, SkslParser.RULE_clauses ->
          "a statement";
      default -> "an expression";
    };
  }
}
