package dev.shaderlens.lsp;

import java.util.List;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DiagnosticRegistrationOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** What the server tells an editor that it can do. */
final class Capabilities {
  private Capabilities() {}

  static ServerCapabilities of(Session session) {
    ServerCapabilities can = new ServerCapabilities();
    can.setPositionEncoding(session.encoding.toString());
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    can.setTextDocumentSync(sync);
    if (Documents.arePulled(session)) {
      can.setDiagnosticProvider(new DiagnosticRegistrationOptions(true, false));
    }
    can.setHoverProvider(true);
    can.setCompletionProvider(new CompletionOptions(true, List.of(".", "@", "<", ":")));
    can.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
    can.setDefinitionProvider(true);
    can.setTypeDefinitionProvider(true);
    can.setReferencesProvider(true);
    can.setDocumentHighlightProvider(true);
    can.setCallHierarchyProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setWorkspaceSymbolProvider(true);
    can.setFoldingRangeProvider(true);
    can.setSelectionRangeProvider(true);
    can.setRenameProvider(
        session.can("textDocument.rename.prepareSupport")
            ? Either.forRight(new RenameOptions(true))
            : Either.forLeft(true));
    can.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(TokenEncoder.LEGEND, true, true));
    can.setInlayHintProvider(true);
    can.setColorProvider(true);
    can.setCodeLensProvider(new CodeLensOptions(false));
    can.setCodeActionProvider(true);
    can.setDocumentFormattingProvider(true);
    can.setDocumentRangeFormattingProvider(true);
    can.setExecuteCommandProvider(new ExecuteCommandOptions(Lenses.commands()));
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    can.setWorkspace(new WorkspaceServerCapabilities(folders));
    return can;
  }
}
