package dev.shaderlens.diagnostic;

import dev.shaderlens.text.Place;
import java.util.List;
import java.util.Locale;

/** An entry in a catalogue of messages. Catalogues are enums, and the names are stable codes. */
public interface Problem {
  String name();

  /** One plain sentence, with {@code %s} where the particulars go. */
  String template();

  default Severity severity() {
    return Severity.ERROR;
  }

  default String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  default Finding at(Place place, Object... particulars) {
    String message = String.format(Locale.ROOT, template(), particulars);
    return new Finding(this, severity(), message, place, List.of(), List.of(), List.of());
  }
}
