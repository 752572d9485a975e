package dev.shaderlens.diagnostic;

/** Small pieces of English for messages. */
public final class Wording {
  private Wording() {}

  /** As in "no arguments", "1 argument" and "2 arguments". */
  public static String count(int count, String noun) {
    return (count == 0 ? "no" : Integer.toString(count)) + " " + noun + (count == 1 ? "" : "s");
  }

  /** As in "2 arguments" and "1 to 3 arguments". */
  public static String range(int least, int most, String noun) {
    return least == most
        ? count(most, noun)
        : least + (most - least == 1 ? " or " : " to ") + most + " " + noun + "s";
  }
}
