package dev.shaderlens.testing;

import dev.shaderlens.model.Language;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Token;
import java.util.List;
import java.util.Random;

/** Seeded one-token mistakes in real shaders. */
public final class Mutations {
  /** Small by default; with {@code -Dexhaustive}, the size that the published figures come from. */
  public static int count(int quick, int exhaustive) {
    return System.getProperty("exhaustive") == null ? quick : exhaustive;
  }

  private Mutations() {}

  public static List<Token> code(Language language, String source) {
    return language.tokens(source).stream()
        .filter(token -> token.kind() != Token.Kind.COMMENT)
        .toList();
  }

  public static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /**
   * Deletes or doubles a token, or puts one in its place: any of the file's, or one of its kind.
   */
  public static Edit any(List<Token> tokens, Random random) {
    Token token = pick(tokens, random);
    String text =
        switch (random.nextInt(6)) {
          case 0 -> "";
          case 1 -> token.text() + " " + token.text();
          case 2 -> pick(tokens, random).text();
          default ->
              pick(tokens.stream().filter(other -> other.kind() == token.kind()).toList(), random)
                  .text();
        };
    return new Edit(token.span(), " " + text + " ");
  }
}
