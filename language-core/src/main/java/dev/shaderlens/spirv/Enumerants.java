package dev.shaderlens.spirv;

import dev.shaderlens.type.TexelFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells enumerants as the specification does. */
final class Enumerants {
  private static final Pattern UNDERSCORE = Pattern.compile("_");

  private Enumerants() {}

  /** One that is not known is spelt as its number. */
  static <T extends Enum<T> & Code> String spell(T[] all, int code) {
    return Code.find(all, code).map(Enumerants::spell).orElse(Integer.toString(code));
  }

  static String spell(Enum<?> constant) {
    return UNDERSCORE
        .splitAsStream(constant.name())
        .map(Enumerants::word)
        .collect(Collectors.joining());
  }

  static String imageOperands(int mask) {
    return Stream.of(ImageOperand.values())
        .filter(each -> (each.code() & mask) != 0)
        .map(Enumerants::spell)
        .collect(Collectors.joining("|"));
  }

  static String imageFormat(int code) {
    return code == 0
        ? "Unknown"
        : Stream.of(TexelFormat.values())
            .filter(each -> each.spirvFormat() == code)
            .map(Enumerants::format)
            .findFirst()
            .orElseThrow();
  }

  private static String word(String part) {
    return switch (part) {
      case "GL", "1D" -> part;
      case "D1", "D2", "D3" -> part.substring(1) + "D";
      case "DPDX", "DPDY" -> "DP" + part.substring(2).toLowerCase(Locale.ROOT);
      case "16BIT" -> "16Bit";
      default -> part.charAt(0) + part.substring(1).toLowerCase(Locale.ROOT);
    };
  }

  private static String format(TexelFormat format) {
    String spelling =
        format
            .toString()
            .replace("unorm", "")
            .replace("snorm", "Snorm")
            .replace("uint", "ui")
            .replace("sint", "i")
            .replace("float", "f");
    return format == TexelFormat.RG11B10UFLOAT
        ? "R11fG11fB10f"
        : "R" + spelling.substring(1).replaceFirst("a2$", "A2");
  }
}
