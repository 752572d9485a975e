package dev.shaderlens.text;

/** A place that one declaration can point at without knowing where it stands in its file. */
public sealed interface Place permits Span, Place.Anchor {
  /** Before the first declaration, where directives go. */
  Anchor FILE_START = new Anchor("", "");

  /**
   * A place in another declaration. It holds no offsets, so it stays true while that one is edited.
   *
   * @param declaration a name that the other declaration declares
   * @param mark a mark that it set; the empty mark is the declared name itself
   */
  record Anchor(String declaration, String mark) implements Place {
    public static Anchor nameOf(String declaration) {
      return new Anchor(declaration, "");
    }
  }
}
