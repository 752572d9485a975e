package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.Editor;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Range;

/** Formats the selection, or else the file. */
public final class ReformatAction extends ShaderAction {
  @Override
  void perform(Source source, Editor editor) {
    var options =
        new FormattingOptions(
            editor.getSettings().getTabSize(source.project()),
            !editor.getSettings().isUseTabCharacter(source.project()));
    Range range = selection(source, editor);
    source.whenAnswered(
        source.ask(server ->
            range.getStart().equals(range.getEnd())
                ? server.formatting(new DocumentFormattingParams(source.id(), options))
                : server.rangeFormatting(
                    new DocumentRangeFormattingParams(source.id(), options, range))),
        edits ->
            Edits.apply(
                source, "Reformat Shader", Map.of(source.snapshot().uri(), List.copyOf(edits))));
  }
}
