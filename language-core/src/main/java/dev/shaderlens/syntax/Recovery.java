package dev.shaderlens.syntax;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token.Kind;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Set;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.misc.IntervalSet;

/**
 * Gets a parser past mistakes with one message each, and with as much of the tree as possible.
 *
 * <p>After an error the parser is quiet. It pretends that whatever it lacks is there, as an empty
 * token, until it is back in a list of statements or members. There it skips what it cannot use,
 * and speaks again from the next clear start. So a rule's parts are always present, unless the rule
 * itself is a choice and none of its alternatives fit.
 */
final class Recovery extends DefaultErrorStrategy {
  private final Grammar grammar;
  private final Parsing parsing;
  private final Chunk chunk;
  private final boolean lacksOpeningBrace;
  private final Set<ParserRuleContext> unbraced =
      Collections.newSetFromMap(new IdentityHashMap<>());

  /** Where the statement being parsed starts. */
  private int statementStart;

  private boolean quiet;

  Recovery(Grammar grammar, Parsing parsing, boolean lacksOpeningBrace) {
    this.grammar = grammar;
    this.parsing = parsing;
    this.chunk = parsing.chunk();
    this.lacksOpeningBrace = lacksOpeningBrace;
  }

  @Override
  public void reportMatch(Parser parser) {
    if (quiet && parser.getCurrentToken().getType() == Token.EOF) {
      endDamage(chunk.end());
    }
  }

  @Override
  public void reportError(Parser parser, RecognitionException failure) {
    unexpected(parser, grammar.expectation(parser.getContext().getRuleIndex()));
  }

  @Override
  public void recover(Parser parser, RecognitionException failure) {}

  @Override
  public void sync(Parser parser) {
    int rule = parser.getContext().getRuleIndex();
    if (!grammar.isList(rule)) {
      return;
    }
    ATNState state = parser.getATN().states.get(parser.getState());
    boolean first = state.getStateType() == ATNState.STAR_LOOP_ENTRY;
    if (!first && state.getStateType() != ATNState.STAR_LOOP_BACK) {
      return;
    }
    if (!first && quietlyEndsUnbraced(parser)) {
      throw new InputMismatchException(parser);
    }
    IntervalSet usable = parser.getATN().nextTokens(state);
    TokenStream tokens = parser.getTokenStream();
    for (; tokens.LA(1) != Token.EOF; tokens.consume()) {
      Token next = tokens.LT(1);
      Token previous = tokens.LT(-1);
      boolean clearStart =
          previous == null
              || ";{}".indexOf(chunk.symbol(previous)) >= 0
              || grammar.beginsStatement(next.getType());
      if (!usable.contains(next.getType())) {
        if (!quiet) {
          statementStart = next.getStartIndex();
        }
        unexpected(parser, grammar.expectation(rule));
      } else if (!quiet || clearStart) {
        endDamage(next.getStartIndex());
        return;
      } else if (!chunk.onSameLine(previous, next) || "{};".indexOf(chunk.symbol(next)) >= 0) {
        return;
      }
    }
  }

  /** A body written without braces, as C allows, holds one statement. */
  private boolean quietlyEndsUnbraced(Parser parser) {
    boolean ends = !unbraced.isEmpty() && unbraced.remove(parser.getContext());
    quiet |= ends;
    return ends;
  }

  @Override
  public Token recoverInline(Parser parser) {
    TokenStream tokens = parser.getTokenStream();
    IntervalSet expected = parser.getExpectedTokens();
    int type = expected.getMinElement();
    String literal = parser.getVocabulary().getLiteralName(type);
    String spelling = literal == null ? "" : literal.substring(1, literal.length() - 1);
    if (type == Token.EOF) {
      complain(
          CommonProblem.UNEXPECTED_TOKEN.at(chunk.span(tokens.LT(1)), chunk.text(tokens.LT(1))));
      endDamage(chunk.end());
      return tokens.LT(1);
    }
    boolean wantsName = expected.toList().stream().anyMatch(t -> kind(t) == Kind.NAME);
    if (wantsName || spelling.isEmpty()) {
      unexpected(
          parser, wantsName ? "a name" : grammar.expectation(parser.getContext().getRuleIndex()));
    } else {
      missing(parser, spelling);
    }
    int skip =
        spelling.equals("{") ? distanceToBrace(tokens) : distanceTo(expected, tokens, wantsName);
    if (skip >= 0) {
      for (int i = 0; i < skip; i++) {
        tokens.consume();
      }
      return parser.consume();
    }
    if (spelling.equals("{") && !lacksOpeningBrace) {
      unbraced.add(parser.getContext());
    }
    Token previous = tokens.LT(-1);
    CommonToken empty = new CommonToken(type, "");
    empty.setStartIndex(previous == null ? chunk.start() : previous.getStopIndex() + 1);
    empty.setStopIndex(empty.getStartIndex() - 1);
    return empty;
  }

  /** 0 if a keyword stands for a name, 1 if one token is in the way, and otherwise -1. */
  private int distanceTo(IntervalSet expected, TokenStream tokens, boolean wantsName) {
    Token next = tokens.LT(1);
    Token previous = tokens.LT(-1);
    if (next.getType() == Token.EOF || previous == null || !chunk.onSameLine(previous, next)) {
      return -1;
    }
    if (expected.contains(tokens.LA(2)) && "{}();".indexOf(chunk.symbol(next)) < 0) {
      return kind(next.getType()) == Kind.PUNCTUATION && wantsName ? -1 : 1;
    }
    return wantsName && kind(next.getType()) == Kind.KEYWORD ? 0 : -1;
  }

  /** How far ahead the brace is that the broken head of a statement leads to, or -1. */
  private int distanceToBrace(TokenStream tokens) {
    for (int i = 1; tokens.LA(i) != Token.EOF && !grammar.beginsStatement(tokens.LA(i)); i++) {
      char symbol = chunk.symbol(tokens.LT(i));
      if (symbol == '{') {
        return i - 1;
      }
      if (symbol == '}' || (symbol == ';' && !chunk.onSameLine(tokens.LT(i), tokens.LT(i + 1)))) {
        break;
      }
    }
    return -1;
  }

  private void missing(Parser parser, String spelling) {
    Token previous = parser.getTokenStream().LT(-1);
    Token next = parser.getCurrentToken();
    if (previous != null
        && kind(next.getType()) != Kind.INVALID
        && (next.getType() == Token.EOF
            || !chunk.onSameLine(previous, next)
            || ";{}".indexOf(chunk.symbol(next)) >= 0)) {
      Span span = chunk.span(previous);
      Finding finding = CommonProblem.MISSING_TOKEN.at(span, spelling, chunk.text(previous));
      boolean closes = ";)]".contains(spelling);
      complain(
          closes
              ? finding.fix("Insert `" + spelling + "`", Span.at(span.end()), spelling)
              : finding);
    } else {
      unexpected(parser, "`" + spelling + "`");
    }
  }

  private void unexpected(Parser parser, String expectation) {
    if (quiet) {
      return;
    }
    Token next = parser.getCurrentToken();
    if (next.getType() == Token.EOF) {
      Token last = chunk.tokens().getLast();
      complain(CommonProblem.INCOMPLETE.at(chunk.span(last), expectation, chunk.text(last)));
    } else if (kind(next.getType()) == Kind.INVALID) {
      int character = chunk.file().codePointAt(next.getStartIndex());
      String shown =
          character > ' ' && character < 127
              ? "`" + Character.toString(character) + "`"
              : String.format(Locale.ROOT, "U+%04X", character);
      complain(CommonProblem.INVALID_CHARACTER.at(chunk.span(next), shown));
    } else {
      String found =
          (kind(next.getType()) == Kind.KEYWORD ? "the keyword `" : "`") + chunk.text(next) + "`";
      complain(CommonProblem.EXPECTED.at(chunk.span(next), expectation, found));
    }
  }

  private void complain(Finding finding) {
    if (!quiet) {
      parsing.add(finding);
    }
    quiet = true;
  }

  private void endDamage(int offset) {
    if (quiet) {
      parsing.damaged(
          new Span(Math.max(statementStart, chunk.start()), offset).shifted(-chunk.start()));
    }
    quiet = false;
    statementStart = offset;
  }

  private Kind kind(int type) {
    return type == Token.EOF ? Kind.PUNCTUATION : grammar.kind(type);
  }
}
