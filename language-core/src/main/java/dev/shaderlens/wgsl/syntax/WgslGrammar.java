package dev.shaderlens.wgsl.syntax;

import static dev.shaderlens.wgsl.syntax.WgslLexer.ALIAS;
import static dev.shaderlens.wgsl.syntax.WgslLexer.BREAK;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CASE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CONST;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CONST_ASSERT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CONTINUE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.CONTINUING;
import static dev.shaderlens.wgsl.syntax.WgslLexer.DISCARD;
import static dev.shaderlens.wgsl.syntax.WgslLexer.ENABLE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.FLOAT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.FN;
import static dev.shaderlens.wgsl.syntax.WgslLexer.FOR;
import static dev.shaderlens.wgsl.syntax.WgslLexer.IF;
import static dev.shaderlens.wgsl.syntax.WgslLexer.INT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.INVALID;
import static dev.shaderlens.wgsl.syntax.WgslLexer.LET;
import static dev.shaderlens.wgsl.syntax.WgslLexer.LOOP;
import static dev.shaderlens.wgsl.syntax.WgslLexer.NAME;
import static dev.shaderlens.wgsl.syntax.WgslLexer.OVERRIDE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.REQUIRES;
import static dev.shaderlens.wgsl.syntax.WgslLexer.RETURN;
import static dev.shaderlens.wgsl.syntax.WgslLexer.STRUCT;
import static dev.shaderlens.wgsl.syntax.WgslLexer.SWITCH;
import static dev.shaderlens.wgsl.syntax.WgslLexer.TEMPLATE_CLOSE;
import static dev.shaderlens.wgsl.syntax.WgslLexer.TEMPLATE_OPEN;
import static dev.shaderlens.wgsl.syntax.WgslLexer.VAR;
import static dev.shaderlens.wgsl.syntax.WgslLexer.WHILE;

import dev.shaderlens.syntax.Grammar;
import dev.shaderlens.syntax.Lookahead;
import dev.shaderlens.text.Token;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;

/** WGSL, as the shared splitter and error recovery need to know it. */
final class WgslGrammar implements Grammar {
  @Override
  public Lexer lexer(CharStream input) {
    return new WgslLexer(input);
  }

  @Override
  public Token.Kind kind(int type) {
    return switch (type) {
      case NAME -> Token.Kind.NAME;
      case INT, FLOAT -> Token.Kind.NUMBER;
      case TEMPLATE_OPEN -> Token.Kind.TEMPLATE_OPEN;
      case TEMPLATE_CLOSE -> Token.Kind.TEMPLATE_CLOSE;
      case INVALID -> Token.Kind.INVALID;
      default -> type >= ALIAS && type <= WHILE ? Token.Kind.KEYWORD : Token.Kind.PUNCTUATION;
    };
  }

  @Override
  public boolean declaresBlock(Lookahead tokens, int index) {
    int type = tokens.type(index);
    return (type == FN || type == STRUCT) && !isMisusedAsName(tokens, index);
  }

  @Override
  public boolean declares(Lookahead tokens, int index) {
    return switch (tokens.type(index)) {
      case VAR, CONST, OVERRIDE, ALIAS, CONST_ASSERT, ENABLE, REQUIRES ->
          !isMisusedAsName(tokens, index);
      default -> false;
    };
  }

  private static boolean isMisusedAsName(Lookahead tokens, int index) {
    return ":=;,).".indexOf(tokens.symbol(index + 1)) >= 0;
  }

  @Override
  public int firstModifier(Lookahead tokens, int index, int floor) {
    int first = index;
    int depth = 0;
    for (int i = index - 1; i >= floor && ";{}".indexOf(tokens.symbol(i)) < 0; i--) {
      char symbol = tokens.symbol(i);
      if (symbol == '(' || symbol == ')') {
        depth += symbol == ')' ? 1 : -1;
      } else if (depth == 0 && symbol == '@') {
        first = i;
      } else if (depth == 0 && tokens.symbol(i - 1) != '@') {
        break;
      }
    }
    return first;
  }

  @Override
  public boolean endsAtBrace(Lookahead tokens, int first, int brace) {
    return true;
  }

  @Override
  public boolean isList(int rule) {
    return rule == WgslParser.RULE_block
        || rule == WgslParser.RULE_members
        || rule == WgslParser.RULE_clauses;
  }

  @Override
  public boolean beginsStatement(int type) {
    return switch (type) {
      case BREAK, CASE, CONST, CONST_ASSERT, CONTINUE, CONTINUING, DISCARD -> true;
      case FOR, IF, LET, LOOP, RETURN, SWITCH, VAR, WHILE -> true;
      default -> false;
    };
  }

  @Override
  public String expectation(int rule) {
    return switch (rule) {
      case WgslParser.RULE_declaration -> "a declaration";
      case WgslParser.RULE_members -> "a member";
      case WgslParser.RULE_clauses, WgslParser.RULE_clause -> "`case` or `default`";
      case WgslParser.RULE_block, WgslParser.RULE_statement -> "a statement";
      case WgslParser.RULE_ifStatement -> "`if` or `{`";
      case WgslParser.RULE_template -> "`>`";
      default -> "an expression";
    };
  }
}
