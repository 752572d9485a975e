package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.colors.TextAttributesKey;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensParams;

/** The server's semantic tokens, in the colours of the scheme's "Language Defaults". */
final class NameColors {
  record Name(Range range, TextAttributesKey color) {}

  private static final int NUMBERS_PER_TOKEN = 5;

  private NameColors() {}

  static List<Name> in(Source source) {
    List<Integer> data =
        source
            .answer(server -> server.semanticTokensFull(new SemanticTokensParams(source.id())))
            .map(SemanticTokens::getData)
            .orElse(List.of());
    return source.server().legend().map(legend -> decode(data, legend)).orElse(List.of());
  }

  private static List<Name> decode(List<Integer> data, SemanticTokensLegend legend) {
    int declaration = 1 << legend.getTokenModifiers().indexOf(SemanticTokenModifiers.Declaration);
    int builtIn = 1 << legend.getTokenModifiers().indexOf(SemanticTokenModifiers.DefaultLibrary);
    List<Name> names = new ArrayList<>();
    int line = 0;
    int column = 0;
    for (int i = 0; i < data.size(); i += NUMBERS_PER_TOKEN) {
      line += data.get(i);
      column = data.get(i + 1) + (data.get(i) == 0 ? column : 0);
      int modifiers = data.get(i + 4);
      String color =
          color(
              legend.getTokenTypes().get(data.get(i + 3)),
              (modifiers & declaration) != 0,
              (modifiers & builtIn) != 0);
      names.add(
          new Name(
              new Range(new Position(line, column), new Position(line, column + data.get(i + 2))),
              TextAttributesKey.find(color)));
    }
    return names;
  }

  private static String color(String type, boolean declares, boolean builtIn) {
    return switch (type) {
      case SemanticTokenTypes.Function ->
          declares
              ? "DEFAULT_FUNCTION_DECLARATION"
              : builtIn ? "DEFAULT_STATIC_METHOD" : "DEFAULT_FUNCTION_CALL";
      case SemanticTokenTypes.Type, SemanticTokenTypes.Struct ->
          builtIn ? "DEFAULT_KEYWORD" : "DEFAULT_CLASS_NAME";
      case SemanticTokenTypes.Parameter -> "DEFAULT_PARAMETER";
      case SemanticTokenTypes.Property -> "DEFAULT_INSTANCE_FIELD";
      case SemanticTokenTypes.Decorator -> "DEFAULT_METADATA";
      case SemanticTokenTypes.EnumMember -> "DEFAULT_CONSTANT";
      case SemanticTokenTypes.Keyword -> "DEFAULT_KEYWORD";
      case SemanticTokenTypes.Number -> "DEFAULT_NUMBER";
      case SemanticTokenTypes.Comment -> "DEFAULT_LINE_COMMENT";
      default -> "DEFAULT_LOCAL_VARIABLE";
    };
  }
}
