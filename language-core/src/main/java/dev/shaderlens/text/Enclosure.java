package dev.shaderlens.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The innermost bracket that is still open at the end of some tokens.
 *
 * @param open the bracket's index among the tokens
 * @param commas the indices of the commas directly inside it
 */
public record Enclosure(int open, List<Integer> commas) {
  /** Looks back from {@code end}. Tokens must be without comments. */
  public static Optional<Enclosure> before(List<Token> tokens, int end) {
    List<Integer> commas = new ArrayList<>();
    int depth = 0;
    for (int i = end - 1; i >= 0; i--) {
      Token token = tokens.get(i);
      if (token.closes()) {
        depth++;
      } else if (token.opens() && depth-- == 0) {
        return Optional.of(new Enclosure(i, commas.reversed()));
      } else if (depth == 0 && token.is(",")) {
        commas.add(i);
      }
    }
    return Optional.empty();
  }
}
