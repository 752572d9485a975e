package dev.shaderlens.syntax;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A file as a row of parsed declarations that cover its text. After an edit, only the declarations
 * near it are lexed again, and only those whose text changed are parsed again.
 */
public final class ParsedFile<S> {
  /** A declaration, and how far past its end the text decided where it ends. */
  private record Piece<S>(Parsed<S> parsed, int tokens, int lookahead) {
    String text() {
      return parsed.text();
    }
  }

  private final Grammar grammar;
  private final Function<Chunk, Parsed<S>> parser;
  private final List<Piece<S>> pieces;

  private ParsedFile(Grammar grammar, Function<Chunk, Parsed<S>> parser, List<Piece<S>> pieces) {
    this.grammar = grammar;
    this.parser = parser;
    this.pieces = pieces;
  }

  /** A file with no text yet. */
  public static <S> ParsedFile<S> empty(Grammar grammar, Function<Chunk, Parsed<S>> parser) {
    return new ParsedFile<>(grammar, parser, List.of());
  }

  /** In source order. The last one holds whatever follows the last token, and has no syntax. */
  public List<Parsed<S>> declarations() {
    return pieces.stream().map(Piece::parsed).toList();
  }

  public ParsedFile<S> withText(String text) {
    int nul = text.indexOf(0);
    if (nul >= 0) {
      return refused(text, CommonProblem.NOT_TEXT.at(new Span(nul, nul + 1)));
    }
    if (text.length() > Limits.FILE_LENGTH) {
      return refused(
          text, CommonProblem.TOO_LARGE.at(Span.at(0), Limits.FILE_LENGTH, "characters"));
    }
    List<Piece<S>> result = split(text);
    if (result.size() > Limits.DECLARATIONS
        || result.stream().mapToInt(Piece::tokens).sum() > Limits.FILE_TOKENS) {
      String limits = Limits.FILE_TOKENS + " tokens or " + Limits.DECLARATIONS;
      return refused(text, CommonProblem.TOO_LARGE.at(Span.at(0), limits, "declarations"));
    }
    return new ParsedFile<>(grammar, parser, result);
  }

  /** The whole text as one piece, which no later version can reuse. */
  private ParsedFile<S> refused(String text, Finding reason) {
    Parsed<S> all = Parsed.refused(text, reason);
    return new ParsedFile<>(grammar, parser, List.of(new Piece<>(all, 0, Limits.FILE_LENGTH * 2)));
  }

  /** The pieces of a new text. Past a limit, only enough of them to show that. */
  private List<Piece<S>> split(String text) {
    int unchanged = unchangedPrefix(text);
    int head = 0;
    int offset = 0;
    while (head < pieces.size()
        && offset + pieces.get(head).text().length() + pieces.get(head).lookahead <= unchanged) {
      offset += pieces.get(head++).text().length();
    }
    // The first piece never moves: only there does a byte order mark mean nothing.
    int tail = pieces.size();
    int tailStart = text.length();
    while (tail > head + 1 && endsAt(text, tailStart, pieces.get(tail - 1).text())) {
      tailStart -= pieces.get(--tail).text().length();
    }

    Map<String, Parsed<S>> known = new HashMap<>();
    pieces.subList(head, tail).forEach(piece -> known.put(piece.text(), piece.parsed));
    List<Piece<S>> result = new ArrayList<>(pieces.subList(0, head));
    Lookahead tokens = new Lookahead(grammar, text, offset);
    Splitter splitter = new Splitter(grammar, tokens);
    for (int first = 0; !tokens.isEnd(first); ) {
      int next = splitter.end(first);
      if (next > Limits.FILE_TOKENS || result.size() > Limits.DECLARATIONS) {
        return List.of(
            new Piece<>(new Parsed<>(text, null, List.of(), List.of()), Limits.FILE_TOKENS + 1, 0));
      }
      int end = tokens.get(next - 1).getStopIndex() + 1;
      while (tail < pieces.size() && tailStart < end) {
        known.put(pieces.get(tail).text(), pieces.get(tail).parsed);
        tailStart += pieces.get(tail++).text().length();
      }
      Parsed<S> parsed = known.isEmpty() ? null : known.remove(text.substring(offset, end));
      if (parsed == null || Lines.contentStart(parsed.text()) > 0) {
        parsed = parser.apply(new Chunk(text, offset, end, tokens.slice(first, next)));
      }
      result.add(new Piece<>(parsed, next - first, tokens.takeReach() - end));
      if (tail < pieces.size() && tailStart == end) {
        result.addAll(pieces.subList(tail, pieces.size()));
        return List.copyOf(result);
      }
      first = next;
      offset = end;
    }
    result.add(remainder(text, offset, tokens.get(Integer.MAX_VALUE).getStartIndex()));
    return List.copyOf(result);
  }

  /** The lexer starts its end-of-file token early only if a comment runs to the end. */
  private Piece<S> remainder(String text, int offset, int endOfFile) {
    Span opening = new Span(endOfFile, endOfFile + 2).shifted(-offset);
    List<Finding> findings =
        endOfFile < text.length() ? List.of(CommonProblem.UNCLOSED_COMMENT.at(opening)) : List.of();
    List<Span> damage =
        findings.isEmpty()
            ? List.of()
            : List.of(new Span(endOfFile, text.length()).shifted(-offset));
    return new Piece<>(new Parsed<>(text.substring(offset), null, findings, damage), 0, 1);
  }

  private int unchangedPrefix(String text) {
    int offset = 0;
    for (Piece<S> piece : pieces) {
      String old = piece.text();
      if (!text.startsWith(old, offset)) {
        for (int i = 0; offset < text.length() && text.charAt(offset) == old.charAt(i); i++) {
          offset++;
        }
        break;
      }
      offset += old.length();
    }
    return offset;
  }

  private static boolean endsAt(String text, int end, String piece) {
    return text.startsWith(piece, end - piece.length());
  }
}
