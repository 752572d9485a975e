package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.AutoPopupController;
import com.intellij.codeInsight.completion.CompletionContributor;
import com.intellij.codeInsight.completion.CompletionParameters;
import com.intellij.codeInsight.completion.CompletionResultSet;
import com.intellij.codeInsight.completion.PrioritizedLookupElement;
import com.intellij.codeInsight.editorActions.TypedHandlerDelegate;
import com.intellij.codeInsight.lookup.LookupElementBuilder;
import com.intellij.codeInsight.template.impl.Variable;
import com.intellij.configurationStore.Property;
import com.intellij.icons.AllIcons;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import com.intellij.psi.PsiFile;
import com.intellij.psi.codeStyle.extractor.values.Value;
import dev.shaderlens.intellij.server.Snapshot;
import dev.shaderlens.intellij.syntax.ShaderLanguage;
import java.util.function.Function;
import javax.swing.Icon;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Completion, in the server's order. */
public final class ShaderCompletion extends CompletionContributor implements DumbAware {
  /**
   * Opens the list after the characters that the server names, apart from {@code <}, which mostly
   * compares.
   */
  public static final class Trigger extends TypedHandlerDelegate {
    @Override
    public Result checkAutoPopup(char typed, Project project, Editor editor, PsiFile file) {
      if ((typed == '.' || typed == '@') && file.getLanguage() instanceof ShaderLanguage) {
        AutoPopupController.getInstance(project).scheduleAutoPopup(editor);
      }
      return Result.CONTINUE;
    }
  }

  @Override
  public void fillCompletionVariants(CompletionParameters parameters, CompletionResultSet result) {
    PsiFile file = parameters.getOriginalFile();
    Source.of(file)
        .ifPresent(source -> {
          Position position = source.position(file, parameters.getOffset());
          source
              .answer(server -> server.completion(new CompletionParams(source.id(), position)))
              .map(Either::getRight)
              .ifPresent(list ->
                  offer(list, result.withPrefixMatcher(wordBefore(source.snapshot(), position))));
        });
  }

  private static void offer(CompletionList list, CompletionResultSet result) {
    if (list.isIncomplete()) {
      result.restartCompletionOnAnyPrefixChange();
    }
    int rank = list.getItems().size();
    for (CompletionItem item : list.getItems()) {
      LookupElementBuilder element =
          LookupElementBuilder.create(item, item.getLabel())
              .withTypeText(item.getDetail(), true)
              .withBoldness(item.getKind() == CompletionItemKind.Keyword)
              .withIcon(icon(item.getKind()));
      if (item.getInsertTextFormat() == InsertTextFormat.Snippet) {
        element =
            element.withInsertHandler(
                (context, chosen) -> Snippet.parse(item.getInsertText()).insert(context));
      }
      result.addElement(PrioritizedLookupElement.withPriority(element, rank--));
    }
  }

  private static String wordBefore(Snapshot snapshot, Position position) {
    int end = snapshot.offset(position);
    int start = end;
    while (start > 0
        && Character.isUnicodeIdentifierPart(Character.codePointBefore(snapshot.text(), start))) {
      start = Character.offsetByCodePoints(snapshot.text(), start, -1);
    }
    return snapshot.text().subSequence(start, end).toString();
  }

  private static @Nullable Icon icon(CompletionItemKind kind) {
    return switch (kind) {
      case Function -> AllIcons.Nodes.Function;
      case Variable -> AllIcons.Nodes.Variable;
      case Value -> AllIcons.Nodes.Constant;
      case Field -> AllIcons.Nodes.Field;
      case Class -> AllIcons.Nodes.Class;
      case Property -> AllIcons.Nodes.Annotationtype;
      default -> null;
    };
  }
}
