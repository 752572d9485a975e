package dev.shaderlens.host;

import java.util.Collection;
import java.util.stream.Collectors;

/** A value that the user gave does not fit the shader. The message is one plain sentence. */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  /** Says that a name is unknown, and lists those that are known. */
  public static InputException unknown(String kind, String name, Collection<String> known) {
    String choices =
        known.stream().limit(20).map(each -> "`" + each + "`").collect(Collectors.joining(", "));
    String others = known.isEmpty() ? "" : " It uses " + choices + ".";
    return new InputException("The shader uses no %s `%s`.%s".formatted(kind, name, others));
  }
}
