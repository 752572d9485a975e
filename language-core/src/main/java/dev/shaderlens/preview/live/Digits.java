package dev.shaderlens.preview.live;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;

/** Shortens numbers to what can be read at a glance. */
final class Digits {
  private static final Pattern DECIMAL = Pattern.compile("\\d+\\.\\d+(?:E-?\\d+)?");
  private static final MathContext SHOWN = new MathContext(4);

  private Digits() {}

  /** A text with each of its decimal numbers rounded. Integers stay as they are. */
  static String shorten(String text) {
    return DECIMAL.matcher(text).replaceAll(number -> shorten(new BigDecimal(number.group())));
  }

  /** Java writes an exponent below 0.001, and {@link BigDecimal} only below a millionth. */
  private static String shorten(BigDecimal number) {
    BigDecimal rounded = number.round(SHOWN).stripTrailingZeros();
    return (rounded.scale() > 0 ? rounded.toString() : Double.toString(rounded.doubleValue()))
        .replace('E', 'e');
  }
}
