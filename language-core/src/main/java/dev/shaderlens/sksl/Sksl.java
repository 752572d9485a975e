package dev.shaderlens.sksl;

import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Slot;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslIntrinsics;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.semantic.Notation;
import dev.shaderlens.sksl.semantic.SkslProgram;
import dev.shaderlens.sksl.semantic.Words;
import dev.shaderlens.sksl.syntax.SkslSyntax;
import dev.shaderlens.sksl.syntax.Slots;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** SkSL, and AGSL, which is its runtime shaders under another name. */
public final class Sksl implements Language {
  public static final Language LANGUAGE = new Sksl();

  private Sksl() {}

  @Override
  public String id() {
    return "sksl";
  }

  @Override
  public List<String> extensions() {
    return List.of("sksl", "agsl", "rts", "rtcf", "rtb");
  }

  @Override
  public List<String> kinds() {
    return Arrays.stream(ProgramKind.values()).map(ProgramKind::toString).toList();
  }

  @Override
  public Analysis analyze(Lines text, Options options, @Nullable Analysis previous) {
    return SkslProgram.analyze(
        this,
        text,
        options,
        previous != null && previous.memory() instanceof SkslProgram program ? program : null);
  }

  @Override
  public List<Token> tokens(String text) {
    return SkslSyntax.tokens(text);
  }

  @Override
  public String spell(Type type) {
    return SkslTypes.spell(type);
  }

  @Override
  public String declare(Symbol symbol) {
    return Notation.declare(symbol);
  }

  @Override
  public boolean isValidName(String name) {
    return SkslSyntax.isIdentifier(name) && !SkslTypes.isTaken(name, true);
  }

  @Override
  public boolean allowsForwardReferences() {
    return false;
  }

  @Override
  public List<Word> words() {
    return Words.ALL;
  }

  @Override
  public IntrinsicTable intrinsics() {
    return SkslIntrinsics.TABLE;
  }

  @Override
  public boolean offers(String kind, String name) {
    return Words.existsIn(ProgramKind.named(kind).orElseThrow(), name);
  }

  @Override
  public boolean premultipliesAlpha() {
    return true;
  }

  @Override
  public boolean allowsTrailingCommas() {
    return false;
  }

  @Override
  public Slot slotAfter(List<Token> tokens) {
    return Slots.after(tokens);
  }

  @Override
  public String constructorOf(String name) {
    return name;
  }
}
