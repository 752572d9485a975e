package dev.shaderlens.workspace.wesl;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A module's words and signs, and how its brackets nest. This is coarser and much quicker than
 * WGSL's lexer, because it runs over a whole file after each edit.
 */
final class Tokens {
  static final int NONE = -1;

  private static final Set<String> WITH_BODY =
      Set.of(
          "{",
          "fn",
          "struct",
          "if",
          "switch",
          "case",
          "default",
          "loop",
          "continuing",
          "for",
          "while");
  private static final Set<String> ONLY_AT_TOP = Set.of("fn", "struct", "import");
  private static final Set<String> STARTING =
      Set.of("@", "let", "var", "const", "override", "alias", "enable");

  private final List<String> words = new ArrayList<>();
  private final int[] starts;
  private final int[] parents;

  /** For an opening bracket, the last token that belongs to it; for any other, itself. */
  private final int[] lasts;

  private final BitSet groups = new BitSet();

  Tokens(String text) {
    Map<String, String> spellings = new HashMap<>();
    IntStream.Builder offsets = IntStream.builder();
    for (int at = endOfGap(text, 0); at < text.length(); ) {
      int end = endOfToken(text, at);
      offsets.add(at);
      words.add(spellings.computeIfAbsent(text.substring(at, end), word -> word));
      at = endOfGap(text, end);
    }
    starts = offsets.add(text.length()).build().toArray();
    parents = new int[count()];
    lasts = new int[count()];
    nest();
  }

  int count() {
    return words.size();
  }

  /** Empty outside the text. */
  String word(int index) {
    return index >= 0 && index < count() ? words.get(index) : "";
  }

  boolean is(int index, String spelling) {
    return word(index).equals(spelling);
  }

  boolean isName(int index) {
    String word = word(index);
    return !word.isEmpty()
        && (word.charAt(0) == '_' || Character.isUnicodeIdentifierStart(word.codePointAt(0)));
  }

  Span span(int index) {
    int start = starts[Math.clamp(index, 0, count())];
    return new Span(start, start + word(index).length());
  }

  /** From one token up to another, which is left out. */
  Span span(int first, int end) {
    return span(first).to(span(Math.max(first, end - 1)));
  }

  /** The last token that starts at or before an offset. */
  int at(int offset) {
    int found = Arrays.binarySearch(starts, 0, count(), offset);
    return found >= 0 ? found : -found - 2;
  }

  /** The opening bracket around a token. */
  int parent(int index) {
    return index < count() ? parents[index] : NONE;
  }

  /** The next token that is not inside this one's brackets. */
  int after(int index) {
    return (index < count() ? lasts[index] : index) + 1;
  }

  /** Whether this is the brace of {@code @if(…) { declarations }}. */
  boolean opensGroup(int index) {
    return groups.get(index);
  }

  /** Whether this bracket holds members or parameters. */
  boolean opensList(int index) {
    return is(index - 2, is(index, "{") ? "struct" : "fn");
  }

  int afterAttribute(int sign) {
    return Math.min(
        is(sign + 2, "(") && !is(sign + 1, "else") ? after(sign + 2) : sign + 2, count());
  }

  int afterAttributes(int first) {
    int index = first;
    while (is(index, "@")) {
      index = afterAttribute(index);
    }
    return index;
  }

  /** Where the declaration, member, parameter, statement or clause ends that starts at a token. */
  int endOfNode(int start) {
    int parent = parent(start);
    int limit = parent == NONE ? count() : lasts[parent];
    int first = afterAttributes(start);
    return opensList(parent) || is(parent, "(")
        ? endOfElement(first, limit, opensList(parent))
        : endOfStatement(first, limit);
  }

  private int endOfElement(int first, int limit, boolean endsAtComma) {
    int angles = 0;
    int index = first;
    for (; index < limit && !is(index, ";"); index = after(index)) {
      angles += is(index, "<") ? 1 : is(index, ">") ? -1 : 0;
      if (endsAtComma && angles <= 0 && is(index, ",")) {
        return index + 1;
      }
    }
    return index;
  }

  private int endOfStatement(int first, int limit) {
    boolean hasBody = WITH_BODY.contains(word(first));
    int index = first;
    for (; index < limit; index = after(index)) {
      if (index > first
          && (ONLY_AT_TOP.contains(word(index)) || (!hasBody && STARTING.contains(word(index))))) {
        return index;
      }
      if (is(index, ";") || (hasBody && is(index, "{") && !is(after(index), "else"))) {
        return after(index);
      }
    }
    return index;
  }

  /** A bracket that is left open ends where something comes that cannot be inside it. */
  private void nest() {
    int open = NONE;
    int lastClosed = NONE;
    for (int i = 0; i < count(); i++) {
      for (; open != NONE && cannotHold(open, word(i)); open = parents[open]) {
        lasts[open] = i - 1;
      }
      char sign = word(i).charAt(0);
      if (open != NONE && ")]}".indexOf(sign) == "([{".indexOf(word(open).charAt(0))) {
        lasts[open] = i;
        lastClosed = open;
        open = parents[open];
      }
      parents[i] = open;
      lasts[i] = i;
      if (sign == '{' && (open == NONE || opensGroup(open))) {
        int name = is(i - 1, ")") ? lastClosed - 1 : i - 1;
        groups.set(i, is(name - 1, "@") && Conditional.isAttribute(word(name)));
      }
      open = sign == '(' || sign == '[' || sign == '{' ? i : open;
    }
    for (; open != NONE; open = parents[open]) {
      lasts[open] = count() - 1;
    }
  }

  private boolean cannotHold(int open, String word) {
    return switch (word) {
      case "fn", "struct", "import" -> !opensGroup(open);
      case "{", "}" -> !is(open, "{");
      case ";" -> !is(open, "{") && !is(open - 1, "for");
      default -> false;
    };
  }

  private static int endOfToken(String text, int start) {
    int first = text.codePointAt(start);
    int end = start + Character.charCount(first);
    if (!Words.isPart(first)) {
      return ":&|".indexOf(first) >= 0 && end < text.length() && text.charAt(end) == first
          ? end + 1
          : end;
    }
    boolean number = first <= '9';
    while (end < text.length()
        && (Words.isPart(text.codePointAt(end)) || (number && text.charAt(end) == '.'))) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }

  /** Past blanks and comments. Block comments nest. */
  private static int endOfGap(String text, int start) {
    int at = start;
    for (int depth = 0; at < text.length(); ) {
      char character = text.charAt(at);
      if (character == '/' && text.startsWith("/*", at)) {
        depth++;
        at += 2;
      } else if (depth > 0 && text.startsWith("*/", at)) {
        depth--;
        at += 2;
      } else if (depth > 0
          || Character.isWhitespace(character)
          || Character.isIdentifierIgnorable(character)) {
        at++;
      } else if (character == '/' && text.startsWith("//", at)) {
        while (at < text.length() && !Lines.isBreak(text.charAt(at))) {
          at++;
        }
      } else {
        break;
      }
    }
    return at;
  }
}
