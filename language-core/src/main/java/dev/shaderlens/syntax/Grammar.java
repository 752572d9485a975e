package dev.shaderlens.syntax;

import dev.shaderlens.text.Token;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Lexer;

/** What the shared machinery needs to know about one language's grammar. Ints are ANTLR's ids. */
public interface Grammar {
  /** A lexer that skips blank space, hides comments, and has a token for any other character. */
  Lexer lexer(CharStream input);

  Token.Kind kind(int tokenType);

  /** Whether a function or structure is declared at this token, wherever it stands. */
  boolean declaresBlock(Lookahead tokens, int index);

  /** Whether this token can only begin a declaration, when it is outside all braces. */
  boolean declares(Lookahead tokens, int index);

  /** The first of the attributes or qualifiers before a token, but not before {@code floor}. */
  int firstModifier(Lookahead tokens, int index, int floor);

  /** Whether the declaration that began at {@code first} ends with its closing brace. */
  boolean endsAtBrace(Lookahead tokens, int first, int brace);

  /** Whether this rule repeats statements, members or clauses, so that parsing can resume in it. */
  boolean isList(int rule);

  /** Whether a token can only begin a statement. */
  boolean beginsStatement(int tokenType);

  /** What an author should write where this rule finds nothing it knows, as in "an expression". */
  String expectation(int rule);
}
