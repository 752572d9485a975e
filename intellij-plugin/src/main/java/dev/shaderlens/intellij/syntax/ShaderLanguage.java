package dev.shaderlens.intellij.syntax;

import com.intellij.lang.Language;
import com.intellij.lexer.Lexer;
import com.intellij.psi.tree.IFileElementType;
import dev.shaderlens.sksl.syntax.SkslLexer;
import dev.shaderlens.wgsl.syntax.WgslLexer;
import java.util.function.Function;
import org.antlr.v4.runtime.CharStream;

/**
 * WGSL or SkSL. Both are dialects of one language, for which most extensions are registered. The
 * ids have a prefix, because two plugins that declare the same one cannot both be loaded.
 */
public abstract class ShaderLanguage extends Language {
  private static final Language BASE = new Language("Shaderlens") {};

  // The platform allows one language for each class.
  public static final ShaderLanguage WGSL = new ShaderLanguage("WGSL", WgslLexer::new) {};
  public static final ShaderLanguage SKSL = new ShaderLanguage("SkSL", SkslLexer::new) {};

  final IFileElementType fileElement = new IFileElementType(this);

  private final String name;
  private final Function<CharStream, org.antlr.v4.runtime.Lexer> grammar;

  private ShaderLanguage(String name, Function<CharStream, org.antlr.v4.runtime.Lexer> grammar) {
    super(BASE, "Shaderlens" + name);
    this.name = name;
    this.grammar = grammar;
  }

  @Override
  public String getDisplayName() {
    return name;
  }

  @Override
  public boolean isCaseSensitive() {
    return true;
  }

  Lexer lexer() {
    return new GrammarLexer(grammar);
  }
}
