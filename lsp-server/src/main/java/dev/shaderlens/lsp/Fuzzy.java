package dev.shaderlens.lsp;

/** Matching as editors do it: the typed letters appear in order, in any case. */
final class Fuzzy {
  private Fuzzy() {}

  static boolean matches(String typed, String name) {
    int matched = 0;
    for (int i = 0; i < name.length() && matched < typed.length(); i++) {
      matched += name.regionMatches(true, i, typed, matched, 1) ? 1 : 0;
    }
    return matched == typed.length();
  }
}
