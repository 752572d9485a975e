package dev.shaderlens.type;

/** The length of an array or buffer. */
public sealed interface Count {
  Count RUNTIME = new RuntimeSized();

  record Fixed(int value) implements Count {
    @Override
    public String toString() {
      return Integer.toString(value);
    }
  }

  /** Known only from the size of the bound buffer. */
  record RuntimeSized() implements Count {}

  /**
   * Known once the pipeline's constants are. Two such counts are the same only if both name the
   * same {@code override}; any other expression gets a {@code key} of its own.
   */
  record Overridable(String text, String key) implements Count {
    @Override
    public String toString() {
      return text;
    }
  }
}
