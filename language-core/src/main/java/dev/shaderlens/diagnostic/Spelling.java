package dev.shaderlens.diagnostic;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that a misspelt one was probably meant to be. */
final class Spelling {
  private Spelling() {}

  /** Among equally close candidates, the first wins. A difference in case alone is closest. */
  static Optional<String> closest(String written, Collection<String> candidates) {
    String folded = written.toLowerCase(Locale.ROOT);
    int limit = Math.min(written.length() / 3, 4);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(limit);
    String best = null;
    int bestDistance = limit + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - written.length()) <= limit && !candidate.equals(written)) {
        int found = distance.apply(folded, candidate.toLowerCase(Locale.ROOT));
        if (found >= 0 && found < bestDistance) {
          best = candidate;
          bestDistance = found;
        }
      }
    }
    return Optional.ofNullable(best);
  }
}
