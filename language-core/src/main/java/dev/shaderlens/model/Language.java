package dev.shaderlens.model;

import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Memo;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shader language: how to analyse it, and the words that describe it to its authors. */
public interface Language {
  /**
   * What the text alone does not say.
   *
   * @param fileName whose extension can tell an SkSL program's kind
   * @param kind a kind of program that overrides what the file says
   * @param shared where programs that have declarations in common keep their results
   */
  record Options(String fileName, @Nullable String kind, @Nullable Memo shared) {
    public Options(String fileName, @Nullable String kind) {
      this(fileName, kind, null);
    }

    public static final Options DEFAULT = new Options("", null);
  }

  /** {@code wgsl} or {@code sksl}. */
  String id();

  /** File extensions in lower case, without the dot. */
  List<String> extensions();

  /** What {@link Options#kind} may be. */
  List<String> kinds();

  /**
   * Analyses any text, however broken. With the analysis of an earlier version, only what changed
   * is done again; the result is the same either way.
   */
  Analysis analyze(Lines text, Options options, @Nullable Analysis previous);

  default Analysis analyze(String text) {
    return analyze(Lines.of(text), Options.DEFAULT, null);
  }

  /** The tokens and comments of a declaration or a file. */
  List<Token> tokens(String text);

  /** A type as this language writes it. */
  String spell(Type type);

  /** A symbol's declaration as this language writes it, without a body or an initializer. */
  String declare(Symbol symbol);

  /** Whether authors may give this name to something of their own. */
  boolean isValidName(String name);

  /** Whether a top-level name can be used above its declaration. */
  boolean allowsForwardReferences();

  List<Word> words();

  IntrinsicTable intrinsics();

  /** Whether shaders read and write colours that are multiplied by their alpha. */
  default boolean premultipliesAlpha() {
    return false;
  }

  /** Whether completion offers a built-in function or word in a kind of program. */
  default boolean offers(String kind, String name) {
    return true;
  }

  /** Whether a list of arguments or parameters can end with a comma. */
  boolean allowsTrailingCommas();

  /** What may be written after these tokens of a declaration, which are without comments. */
  Slot slotAfter(List<Token> tokens);

  /**
   * The name under which the intrinsic table has a type's constructors; any other name as it is.
   */
  String constructorOf(String name);
}
