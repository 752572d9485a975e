package dev.shaderlens.wgsl;

import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Slot;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslIntrinsics;
import dev.shaderlens.wgsl.semantic.ModuleChecker;
import dev.shaderlens.wgsl.semantic.Vocabulary;
import dev.shaderlens.wgsl.semantic.Wgpu;
import dev.shaderlens.wgsl.syntax.Slots;
import dev.shaderlens.wgsl.syntax.WgslSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** WGSL, as the rest of Shaderlens sees it. */
public final class Wgsl implements Language {
  public static final Language LANGUAGE = new Wgsl();

  /** The kind of a program that is written for wgpu, and so has its extensions. */
  public static final String WGPU = Wgpu.NAME;

  private Wgsl() {}

  /** Whether a name means something in a program that does not declare it. */
  public static boolean isPredeclared(String name) {
    return Vocabulary.isPredeclared(name);
  }

  @Override
  public boolean offers(String kind, String name) {
    return kind.equals(WGPU) || !Wgpu.adds(name);
  }

  @Override
  public String id() {
    return "wgsl";
  }

  @Override
  public List<String> extensions() {
    return List.of("wgsl", "wesl");
  }

  @Override
  public List<String> kinds() {
    return List.of(WGPU);
  }

  @Override
  public Analysis analyze(Lines text, Options options, @Nullable Analysis previous) {
    return ModuleChecker.analyze(this, text, options, previous);
  }

  @Override
  public List<Token> tokens(String text) {
    return WgslSyntax.tokens(text);
  }

  @Override
  public String spell(Type type) {
    return type.toString();
  }

  @Override
  public String declare(Symbol symbol) {
    return Notation.declare(symbol);
  }

  @Override
  public boolean isValidName(String name) {
    return WgslSyntax.isValidName(name);
  }

  @Override
  public boolean allowsForwardReferences() {
    return true;
  }

  @Override
  public List<Word> words() {
    return Vocabulary.words();
  }

  @Override
  public IntrinsicTable intrinsics() {
    return WgslIntrinsics.TABLE;
  }

  @Override
  public boolean allowsTrailingCommas() {
    return true;
  }

  @Override
  public Slot slotAfter(List<Token> tokens) {
    return Slots.after(tokens);
  }

  @Override
  public String constructorOf(String name) {
    return name.replaceFirst("^(vec[234]|mat[234]x[234])[fhiu]$", "$1");
  }
}
