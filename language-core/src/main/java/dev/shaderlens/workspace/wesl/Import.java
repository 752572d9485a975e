package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One name that an import statement brings into scope.
 *
 * @param segments the tokens of its whole path
 * @param nameToken the last of those, or the alias
 */
record Import(String name, List<String> path, List<Integer> segments, int nameToken) {
  private static final int LONGEST_PATH = 64;

  /** Flattens the statement between two tokens. What is read before a mistake still counts. */
  static List<Import> read(Tokens tokens, int keyword, int end, List<Finding> mistakes) {
    Parser parser = new Parser(tokens, keyword + 1, end);
    String missing = parser.tree(List.of(), 0);
    missing = missing == null && !parser.takes(";") ? "`;`" : missing;
    if (missing != null) {
      Span span =
          parser.next < end ? tokens.span(parser.next) : Span.at(tokens.span(end - 1).end());
      mistakes.add(WeslProblem.INVALID_IMPORT.at(span, missing));
    }
    return parser.found;
  }

  private static final class Parser {
    private final Tokens tokens;
    private final int end;
    private final List<Import> found = new ArrayList<>();
    private int next;

    Parser(Tokens tokens, int first, int end) {
      this.tokens = tokens;
      this.next = first;
      this.end = end;
    }

    /** Gives what is missing, if anything is. */
    @Nullable String tree(List<Integer> prefix, int depth) {
      if (depth < LONGEST_PATH && takes("{")) {
        String missing;
        do {
          missing = tree(prefix, depth + 1);
        } while (missing == null && takes(",") && !tokens.is(next, "}"));
        return missing != null || takes("}") ? missing : "`,` or `}`";
      }
      if (depth >= LONGEST_PATH || !takesName()) {
        return "a name";
      }
      List<Integer> segments = new ArrayList<>(prefix);
      segments.add(next - 1);
      if (takes("::")) {
        return tree(segments, depth + 1);
      }
      if (takes("as") && !takesName()) {
        return "a name";
      }
      found.add(
          new Import(
              tokens.word(next - 1),
              segments.stream().map(tokens::word).toList(),
              segments,
              next - 1));
      return null;
    }

    private boolean takesName() {
      return tokens.isName(next) && !tokens.is(next, "as") && takes(tokens.word(next));
    }

    boolean takes(String word) {
      boolean present = next < end && tokens.is(next, word);
      next += present ? 1 : 0;
      return present;
    }
  }
}
