package dev.shaderlens.ide;

import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Slot;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers and ranks the suggestions of one completion. */
final class Suggestions {
  /** How near a name is to the author's mind, all else being equal. */
  private enum Nearness {
    LOCAL,
    GLOBAL,
    KEYWORD,
    BUILT_IN
  }

  private record Candidate(Completion.Suggestion suggestion, boolean fits, Nearness nearness) {}

  private final Cursor cursor;
  private final Language language;
  private final Type expected;
  private final boolean parenthesisFollows;
  private final List<Candidate> candidates = new ArrayList<>();

  Suggestions(Cursor cursor, Type expected) {
    this.cursor = cursor;
    this.language = cursor.language();
    this.expected = expected;
    int end = cursor.word().map(word -> word.span().end()).orElse(cursor.at);
    this.parenthesisFollows = cursor.declaration().text().startsWith("(", end);
  }

  List<Completion.Suggestion> ranked() {
    return candidates.stream()
        .sorted(Comparator.comparing((Candidate c) -> !c.fits).thenComparing(Candidate::nearness))
        .map(Candidate::suggestion)
        .toList();
  }

  void addNames(Slot slot) {
    Set<String> taken = new HashSet<>();
    for (Symbols.Located located : cursor.visible()) {
      Symbol symbol = located.symbol();
      if (admits(slot, symbol)) {
        taken.add(symbol.name());
        add(
            symbol,
            () -> Descriptions.of(language, symbol, located),
            located.definition().scope() == null ? Nearness.GLOBAL : Nearness.LOCAL);
      }
    }
    Predicate<String> available =
        name -> !taken.contains(name) && language.offers(cursor.analysis.kind(), name);
    if (slot.categories().contains(Word.Category.FUNCTION)) {
      language.intrinsics().functionNames().stream()
          .filter(available.and(language::isValidName))
          .forEach(name -> addBuiltin(name, 0));
    }
    for (Word word : language.words()) {
      if (admits(slot, word) && available.test(word.name())) {
        addWord(word);
      }
    }
  }

  private static boolean admits(Slot slot, Symbol symbol) {
    return switch (symbol) {
      case Symbol.TypeName _ -> slot.categories().contains(Word.Category.TYPE);
      case Symbol.Function function -> slot.values() && function.stage() == null;
      default -> slot.values();
    };
  }

  private static boolean admits(Slot slot, Word word) {
    return word.category() == Word.Category.KEYWORD
        ? slot.keywords().contains(word.name())
        : slot.categories().contains(word.category());
  }

  private void addWord(Word word) {
    NameKind kind = NameKind.of(word.category());
    var suggestion =
        new Completion.Suggestion(
            word.name(),
            kind,
            "",
            parenthesisFollows ? null : word.snippet(),
            () -> Descriptions.of(language, word));
    boolean constructs = expected.partCount() > 0 && language.spell(expected).equals(word.name());
    candidates.add(
        new Candidate(
            suggestion,
            constructs,
            kind == NameKind.KEYWORD ? Nearness.KEYWORD : Nearness.BUILT_IN));
  }

  void addMembers(Type type, String typed) {
    switch (type) {
      case Type.Pointer pointer -> addMembers(pointer.store(), typed);
      case StructType struct ->
          Symbols.membersOf(struct).stream()
              .filter(member -> !member.name().isEmpty())
              .forEach(this::addMember);
      case Type.Vector vector ->
          swizzles(vector.size(), typed).forEach(letters -> addSwizzle(vector, letters));
      case Type.ChildEffect _ -> addBuiltin("eval", 1);
      default -> {}
    }
  }

  private void addMember(Symbol member) {
    add(
        member,
        () ->
            Descriptions.of(
                language,
                member,
                Symbols.definition(cursor.analysis, cursor.placed, member).orElse(null)),
        Nearness.LOCAL);
  }

  /** The common swizzles, and each way to add a letter to what is typed. */
  private static Set<String> swizzles(int size, String typed) {
    Set<String> swizzles = new LinkedHashSet<>();
    for (String all : List.of("xyzw", "rgba")) {
      String letters = all.substring(0, size);
      letters.chars().forEach(letter -> swizzles.add(Character.toString(letter)));
      IntStream.rangeClosed(2, size).forEach(length -> swizzles.add(letters.substring(0, length)));
      if (typed.matches("[" + letters + "]{1,4}")) {
        swizzles.add(typed);
        letters
            .chars()
            .filter(_ -> typed.length() < 4)
            .forEach(letter -> swizzles.add(typed + Character.toString(letter)));
      }
    }
    return swizzles;
  }

  private void addSwizzle(Type.Vector vector, String letters) {
    Type type = Type.Vector.orScalar(vector.element(), letters.length());
    var suggestion =
        new Completion.Suggestion(
            letters, NameKind.MEMBER, language.spell(type), null, RichText::new);
    candidates.add(new Candidate(suggestion, fits(type), Nearness.LOCAL));
  }

  private void add(Symbol symbol, Supplier<RichText> documentation, Nearness nearness) {
    Type type = Symbols.typeOf(symbol);
    String snippet =
        symbol instanceof Symbol.Function function
            ? call(symbol.name(), function.parameters().stream().map(Symbol::name).toList())
            : null;
    String detail =
        symbol instanceof Symbol.Function || symbol instanceof Symbol.TypeName
            ? language.declare(symbol)
            : language.spell(type);
    candidates.add(
        new Candidate(
            new Completion.Suggestion(
                symbol.name(), NameKind.of(symbol), detail, snippet, documentation),
            fits(type),
            nearness));
  }

  /** {@code written} is how many arguments stand before the dot. */
  private void addBuiltin(String name, int written) {
    List<Overload> overloads = language.intrinsics().overloads(name);
    Overload first = overloads.getFirst();
    List<String> parameters = first.parameterNames();
    boolean oneShape =
        overloads.stream().allMatch(other -> other.parameters().size() == parameters.size());
    String snippet =
        call(name, oneShape ? parameters.subList(written, parameters.size()) : List.of(""));
    var suggestion =
        new Completion.Suggestion(
            name,
            NameKind.FUNCTION,
            first.signature(),
            snippet,
            () -> Descriptions.ofBuiltin(language, name, null));
    candidates.add(new Candidate(suggestion, false, Nearness.BUILT_IN));
  }

  private @Nullable String call(String name, List<String> parameters) {
    return parenthesisFollows
        ? null
        : IntStream.range(0, parameters.size())
            .mapToObj(i -> "${" + (i + 1) + ":" + parameters.get(i).replace("$", "\\$") + "}")
            .collect(Collectors.joining(", ", name.replace("$", "\\$") + "(", ")"));
  }

  /** Precision and abstractness never stand in the way, so they are not compared. */
  private boolean fits(Type type) {
    Scalar have = type.scalar();
    Scalar want = expected.scalar();
    if (have == null || want == null) {
      return !expected.isError() && type.equals(expected);
    }
    boolean converts =
        have.concrete() == want.concrete() || (have == Scalar.ABSTRACT_INT && want != Scalar.BOOL);
    return converts && type.withScalar(want).equals(expected);
  }
}
