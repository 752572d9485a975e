package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Word;
import dev.shaderlens.sksl.intrinsic.BuiltinVariables;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslIntrinsics;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The predeclared words of SkSL, described. Types of a family are described by rule. */
public final class Words {
  public static final List<Word> ALL = load();

  private static final Set<String> GPU_KEYWORDS =
      Set.of("buffer", "discard", "flat", "noperspective", "readonly", "workgroup", "writeonly");

  private Words() {}

  /** Whether a kind of program has a word or built-in function. */
  public static boolean existsIn(ProgramKind kind, String name) {
    SkslTypes.Named type = SkslTypes.all().get(name);
    if (type != null) {
      return switch (type.availability()) {
        case EVERYWHERE -> true;
        case RUNTIME_EFFECTS -> kind.isRuntimeEffect();
        case GPU_PROGRAMS, DROPPED -> !kind.isRuntimeEffect();
      };
    }
    if (name.startsWith("sk_")) {
      return BuiltinVariables.of(kind).stream().anyMatch(variable -> variable.name().equals(name));
    }
    if (Qualifiers.ALL_LAYOUT.contains(name)) {
      return kind.isRuntimeEffect() == name.equals("color");
    }
    return SkslIntrinsics.TABLE.hasFunction(name)
        ? SkslIntrinsics.visibleIn(kind).hasFunction(name)
        : !kind.isRuntimeEffect() || !GPU_KEYWORDS.contains(name);
  }

  private static List<Word> load() {
    List<Word> words = new ArrayList<>(Word.read(Words.class, "words.txt"));
    Set<String> described =
        words.stream()
            .filter(word -> word.category() == Word.Category.TYPE)
            .map(Word::name)
            .collect(Collectors.toSet());
    SkslTypes.all()
        .forEach((name, named) -> {
          if (!described.contains(name)) {
            words.add(new Word(Word.Category.TYPE, name, describe(name, named), null));
          }
        });

    return List.copyOf(words);
  }

  private static String describe(String name, SkslTypes.Named named) {
    String what =
        switch (named.type()) {
          case Type.Vector(Scalar element, int size) ->
              "A vector of %s `%s`s.".formatted(size, SkslTypes.spell(element));
          case Type.Matrix(Scalar element, int columns, int rows) ->
              "A matrix of `%s`s with %s columns and %s rows."
                  .formatted(SkslTypes.spell(element), columns, rows);
          case Type.CombinedSampler(TextureType texture) ->
              "A `%s` joined with a sampler, for `sample`.".formatted(SkslTypes.spell(texture));
          default -> throw new IllegalStateException("words.txt does not describe " + name);
        };
    return what
        + switch (named.availability()) {
          case EVERYWHERE, GPU_PROGRAMS -> "";
          case RUNTIME_EFFECTS ->
              " GLSL's name for `" + SkslTypes.spell(named.type()) + "`, in runtime effects.";
          case DROPPED -> " Today's Skia no longer has it.";
        };
  }
}
