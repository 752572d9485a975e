package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;

/** Explains the declarations and conditionals of GLSL and HLSL, which authors write by habit. */
final class CStyle {
  private CStyle() {}

  static void explain(Parsing parsing) {
    Chunk chunk = parsing.chunk();
    List<CommonToken> tokens = chunk.tokens();
    for (int i = 0; i + 2 < tokens.size(); i++) {
      if (tokens.get(i).getType() == WgslLexer.NAME
          && tokens.get(i + 1).getType() == WgslLexer.NAME
          && startsStatement(tokens, i)
          && tokens.get(i + 2).getType() == WgslLexer.ASSIGN
          && chunk.onSameLine(tokens.get(i), tokens.get(i + 1))) {
        Span type = chunk.span(tokens.get(i));
        Finding finding = SyntaxProblem.TYPE_BEFORE_NAME.at(type).changeTo(type, "var");
        parsing.report(finding, type.to(chunk.span(tokens.get(i + 2))));
        tokens.get(i).setType(WgslLexer.VAR);
      }
    }
  }

  /** Adds to a syntax error what WGSL has in place of the token that caused it. */
  static Finding advise(Finding finding, String text) {
    if (!(finding.place() instanceof Span span)) {
      return finding;
    }
    return switch (span.in(text)) {
      case "?" -> finding.hint("WGSL has no `c ? a : b`; write `select(b, a, c)`.");
      case "void" -> finding.hint("Declare a function as `fn name(parameter: Type) -> Result`.");
      case "++", "--" ->
          finding.hint("`++` and `--` follow their variable, as a statement of their own.");
      default -> finding;
    };
  }

  private static boolean startsStatement(List<CommonToken> tokens, int index) {
    return index > 1
        && switch (tokens.get(index - 1).getType()) {
          case WgslLexer.SEMICOLON, WgslLexer.OPEN_BRACE, WgslLexer.CLOSE_BRACE -> true;
          default -> tokens.get(index - 2).getType() == WgslLexer.FOR;
        };
  }
}
