package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Language;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.text.Search;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What holds for a whole program.
 *
 * @param strict whether the limits of GLSL ES 1.00 apply
 * @param narrows whether precision may be lost implicitly
 */
record Settings(ProgramKind kind, boolean strict, boolean narrows) {
  private static final Search KIND_COMMENT =
      new Search("//", "(?i)//[ \\t]*kind[ \\t]*=[ \\t]*(\\w+)");

  /** The comment by which Skia's own compiler is told to be lenient. */
  private static final Search NARROWING_PRAGMA =
      new Search("/*#", "/\\*#pragma settings[^*]* AllowNarrowingConversions");

  static Settings of(String text, Language.Options options, List<TopLevel> declarations) {
    ProgramKind kind =
        ProgramKind.named(options.kind())
            .or(() ->
                KIND_COMMENT
                    .matchesIn(text)
                    .flatMap(found -> ProgramKind.named(found.group(1)).stream())
                    .findFirst())
            .or(() -> ofExtension(options.fileName().toLowerCase(Locale.ROOT)))
            .orElseGet(() -> ofMain(text, declarations));
    boolean es3 =
        declarations.stream()
            .anyMatch(each -> each instanceof TopLevel.Version version && version.number() == 300);
    boolean effect = kind.isRuntimeEffect();
    return new Settings(kind, effect && !es3, effect || NARROWING_PRAGMA.isIn(text));
  }

  boolean isEffect() {
    return kind.isRuntimeEffect();
  }

  private static Optional<ProgramKind> ofExtension(String fileName) {
    return Optional.ofNullable(
        switch (fileName.substring(fileName.lastIndexOf('.') + 1)) {
          case "rts" -> ProgramKind.SHADER;
          case "rtcf" -> ProgramKind.COLOR_FILTER;
          case "rtb" -> ProgramKind.BLENDER;
          default -> null;
        });
  }

  private static ProgramKind ofMain(String text, List<TopLevel> declarations) {
    for (TopLevel declaration : declarations) {
      if (declaration instanceof TopLevel.Function main && main.name().is("main")) {
        List<Statement.Variables> parameters = main.parameters();
        if (!parameters.isEmpty()) {
          boolean colors =
              parameters.stream().allMatch(each -> each.type().name().text().endsWith("4"));
          return !colors
              ? ProgramKind.SHADER
              : parameters.size() == 1 ? ProgramKind.COLOR_FILTER : ProgramKind.BLENDER;
        }
        if (text.contains("local_size_")) {
          return ProgramKind.COMPUTE;
        }
        boolean vertex =
            Stream.of("sk_Position", "sk_PointSize", "sk_VertexID", "sk_InstanceID")
                .anyMatch(text::contains);
        return vertex ? ProgramKind.VERTEX : ProgramKind.FRAGMENT;
      }
    }
    return ProgramKind.SHADER;
  }
}
