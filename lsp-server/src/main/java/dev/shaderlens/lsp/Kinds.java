package dev.shaderlens.lsp;

import dev.shaderlens.ide.NameKind;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SymbolKind;

/** LSP's three names for each sort of name. Only those of its first version are used. */
final class Kinds {
  private Kinds() {}

  static CompletionItemKind completion(NameKind kind) {
    return switch (kind) {
      case VARIABLE, VALUE, PARAMETER -> CompletionItemKind.Variable;
      case CONSTANT, ENUMERANT -> CompletionItemKind.Value;
      case MEMBER -> CompletionItemKind.Field;
      case FUNCTION -> CompletionItemKind.Function;
      case STRUCT, TYPE -> CompletionItemKind.Class;
      case ATTRIBUTE -> CompletionItemKind.Property;
      case KEYWORD -> CompletionItemKind.Keyword;
      case NUMBER, COMMENT -> CompletionItemKind.Text;
    };
  }

  static SymbolKind symbol(Session session, NameKind kind) {
    boolean modern =
        session.capabilities.at("textDocument.documentSymbol.symbolKind.valueSet").exists();
    return switch (kind) {
      case CONSTANT -> SymbolKind.Constant;
      case MEMBER -> SymbolKind.Field;
      case FUNCTION -> SymbolKind.Function;
      case STRUCT -> modern ? SymbolKind.Struct : SymbolKind.Class;
      case TYPE -> SymbolKind.Class;
      default -> SymbolKind.Variable;
    };
  }

  static String token(NameKind kind) {
    return switch (kind) {
      case VARIABLE, VALUE, CONSTANT -> SemanticTokenTypes.Variable;
      case PARAMETER -> SemanticTokenTypes.Parameter;
      case MEMBER -> SemanticTokenTypes.Property;
      case FUNCTION -> SemanticTokenTypes.Function;
      case STRUCT -> SemanticTokenTypes.Struct;
      case TYPE -> SemanticTokenTypes.Type;
      case ATTRIBUTE -> SemanticTokenTypes.Decorator;
      case ENUMERANT -> SemanticTokenTypes.EnumMember;
      case KEYWORD -> SemanticTokenTypes.Keyword;
      case NUMBER -> SemanticTokenTypes.Number;
      case COMMENT -> SemanticTokenTypes.Comment;
    };
  }
}
