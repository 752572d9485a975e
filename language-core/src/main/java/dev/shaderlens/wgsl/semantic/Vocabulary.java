package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Wording;
import dev.shaderlens.model.Word;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.Type;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that WGSL defines. The checker accepts exactly those that the editor describes. */
public final class Vocabulary {
  private static final List<Word> WORDS =
      Stream.of(
              Word.read(Vocabulary.class, "words.txt").stream(),
              PredeclaredTypes.numericWords().stream(),
              Arrays.stream(TexelFormat.values()).map(Vocabulary::describe))
          .flatMap(words -> words)
          .toList();

  private static final Map<Word.Category, Set<String>> NAMES =
      WORDS.stream()
          .collect(
              Collectors.groupingBy(
                  Word::category,
                  Collectors.mapping(Word::name, Collectors.toCollection(LinkedHashSet::new))));

  private Vocabulary() {}

  public static List<Word> words() {
    return WORDS;
  }

  static Set<String> names(Word.Category category) {
    return NAMES.getOrDefault(category, Set.of());
  }

  private static Word describe(TexelFormat format) {
    String holds =
        switch (format.encoding()) {
          case UNORM -> "fractions from 0 to 1";
          case SNORM -> "fractions from -1 to 1";
          case UINT -> "unsigned integers";
          case SINT -> "signed integers";
          case FLOAT -> "floats";
          case UFLOAT -> "floats without a sign";
        };
    String description =
        "A texel format of %s bytes with %s of %s. Shaders see it as `%s`."
            .formatted(
                format.bytes(),
                Wording.count(format.channels(), "channel"),
                holds,
                new Type.Vector(format.shaderType(), 4));
    return new Word(Word.Category.TEXEL_FORMAT, format.toString(), description, null);
  }

  public static boolean isPredeclared(String name) {
    return Meaning.ofPredeclared(name) != null || Wgpu.adds(name);
  }
}
