package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which qualifiers and layout qualifiers go where, and with which others. */
final class Qualifiers {
  static final List<String> FORMATS = List.of("rgba8", "rgba32f", "r32f");
  static final List<String> BACKENDS = List.of("vulkan", "metal", "webgpu", "direct3d");
  static final List<String> LOCAL_SIZES = List.of("local_size_x", "local_size_y", "local_size_z");

  private static final List<String> NUMBERED =
      List.of(
          "location",
          "offset",
          "binding",
          "texture",
          "sampler",
          "index",
          "set",
          "builtin",
          "input_attachment_index",
          "local_size_x",
          "local_size_y",
          "local_size_z");
  private static final List<String> FLAGS =
      List.of("origin_upper_left", "blend_support_all_equations", "push_constant", "color");

  static final List<String> ALL_LAYOUT =
      Stream.of(NUMBERED, FLAGS, FORMATS, BACKENDS).flatMap(List::stream).toList();

  private final Context context;
  private final Modifiers modifiers;

  Qualifiers(Context context, Modifiers modifiers) {
    this.context = context;
    this.modifiers = modifiers;
  }

  /**
   * The qualifiers that matter after checking, in one spelling. A parameter's {@code in} says
   * nothing.
   */
  static Set<String> normalized(Modifiers modifiers, boolean isParameter) {
    Set<String> words = new HashSet<>();
    modifiers.qualifiers().forEach(word -> words.add(word.text()));
    modifiers.layout().forEach(item -> words.add(item.name().text()));
    words.removeAll(Types.PRECISIONS);
    if (words.remove("inout")) {
      Collections.addAll(words, "in", "out");
    }
    if (isParameter && !words.contains("out")) {
      words.remove("in");
    }
    return Set.copyOf(words);
  }

  /**
   * Reports all but these. Precisions, and a storage texture's qualifiers, are part of the type.
   */
  void allowOnly(
      String subject, Type type, Collection<String> qualifiers, Collection<String> layout) {
    boolean storage =
        type.isError() || (type instanceof TextureType texture && texture.format() != null);
    for (Token word : modifiers.qualifiers()) {
      boolean allowed =
          word.is("inout")
              ? qualifiers.contains("in") && qualifiers.contains("out")
              : qualifiers.contains(word.text())
                  || Types.PRECISIONS.contains(word.text())
                  || (storage && word.text().endsWith("only"));
      if (!allowed) {
        context.report(
            SkslProblem.QUALIFIER_NOT_ALLOWED
                .at(word.span(), word.text(), subject)
                .fix("Remove `" + word.text() + "`", word.span(), ""));
      }
    }
    for (Modifiers.LayoutItem item : modifiers.layout()) {
      Token name = item.name();
      context.recorder.refer(
          name.span(), new Symbol.Predeclared(Word.Category.ATTRIBUTE, name.text()));
      if (!ALL_LAYOUT.contains(name.text())) {
        context.report(
            SkslProblem.UNKNOWN_LAYOUT
                .at(name.span(), name.text())
                .suggest(name.span(), name.text(), ALL_LAYOUT));
      } else if (NUMBERED.contains(name.text()) == (item.value() == null)) {
        context.report(
            SkslProblem.LAYOUT_VALUE,
            name.span(),
            name.text(),
            item.value() == null ? "a number" : "no value");
      } else if (!layout.contains(name.text()) && !(storage && FORMATS.contains(name.text()))) {
        context.report(
            SkslProblem.QUALIFIER_NOT_ALLOWED, name.span(), "layout(" + name.text() + ")", subject);
      }
    }
    refuseCombinations();
  }

  /** What a variable's layout may hold, if it is not a parameter. */
  Set<String> layoutOfVariable(Type element, boolean isGlobal, boolean isBlock) {
    if (!isGlobal) {
      return Set.of();
    }
    Set<String> allowed = new HashSet<>();
    boolean color =
        element instanceof Type.Vector vector && vector.element().isFloat() && vector.size() >= 3;
    if (context.settings.isEffect()) {
      return modifiers.has("uniform") && (color || element.isError()) ? Set.of("color") : Set.of();
    }
    allowed.addAll(ALL_LAYOUT);
    allowed.removeAll(List.of("color", "builtin"));
    allowed.removeAll(FORMATS);
    boolean separateBindings =
        Stream.of("metal", "webgpu", "direct3d").anyMatch(modifiers::hasLayout);
    if (!separateBindings
        || !(element instanceof TextureType || element instanceof Type.CombinedSampler)) {
      allowed.remove("texture");
    }
    if (!separateBindings
        || !(element instanceof Type.Sampler || element instanceof Type.CombinedSampler)) {
      allowed.remove("sampler");
    }
    if (modifiers.has("uniform") && !isBlock && !Types.isHandle(element)) {
      allowed.removeAll(List.of("binding", "set"));
      allowed.removeAll(BACKENDS);
    }
    if (modifiers.has("in")
        || modifiers.has("out")
        || !(modifiers.hasLayout("vulkan") || modifiers.hasLayout("webgpu"))) {
      allowed.remove("push_constant");
    }
    return Set.copyOf(allowed);
  }

  /** What may qualify a variable that is not a parameter. */
  Set<String> ofVariable(Type element, boolean isGlobal, boolean isBlock) {
    Set<String> allowed = new HashSet<>(isGlobal ? List.of("const", "uniform") : List.of("const"));
    if (!isGlobal || context.settings.isEffect()) {
      return allowed;
    }
    ProgramKind kind = context.settings.kind();
    if (isBlock) {
      allowed.addAll(
          modifiers.has("buffer") ? List.of("buffer", "readonly", "writeonly") : List.of());
    } else if (kind == ProgramKind.FRAGMENT && element instanceof StructType) {
      allowed.add("pixel_local");
    }
    if (kind != ProgramKind.COMPUTE) {
      allowed.addAll(
          SkslTypes.isOpaque(element)
              ? List.of("flat", "noperspective")
              : List.of("flat", "noperspective", "in", "out"));
    } else if (!Types.isHandle(element)) {
      allowed.add("workgroup");
    }
    return allowed;
  }

  private void refuseCombinations() {
    if (modifiers.qualifiers().size() + modifiers.layout().size() < 2) {
      return;
    }
    List<Token> words =
        Stream.concat(
                modifiers.layout().stream().map(Modifiers.LayoutItem::name),
                modifiers.qualifiers().stream())
            .toList();
    for (int second = 1; second < words.size(); second++) {
      Token word = words.get(second);
      for (Token earlier : words.subList(0, second)) {
        if (excludes(earlier.text(), word.text()) || excludes(word.text(), earlier.text())) {
          context.report(SkslProblem.QUALIFIER_CONFLICT, word.span(), earlier.text(), word.text());
          return;
        }
      }
    }
  }

  private boolean excludes(String first, String second) {
    return switch (first) {
      case "uniform" ->
          second.equals("buffer") || (second.equals("in") && !context.settings.isEffect());
      case "readonly" -> second.equals("writeonly") && modifiers.has("buffer");
      case "inline" -> second.equals("noinline");
      case "binding" -> List.of("texture", "sampler", "push_constant").contains(second);
      case "set" -> second.equals("metal") || second.equals("push_constant");
      default ->
          Stream.of(FORMATS, BACKENDS)
              .anyMatch(group -> group.contains(first) && group.contains(second));
    };
  }
}
