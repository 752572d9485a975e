import * as vscode from "vscode";
import type { Choice, Point } from "../protocol";
import { ITERATE } from "./annotations";
import { isConfiguration, mayHoldShader, pointOf } from "./documents";
import { Listings, SCHEME } from "./listings";
import { Previews } from "./previews";
import { Server } from "./server";

let stop: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server: Server = new Server(context, {
    "shaderlens.preview": (uri: string, entry?: string, position?: Point) =>
      previews.open(uri, entry, position).then(() => undefined),
    "shaderlens.showSpirv": (uri: string, entry?: string) =>
      listings.show({ uri, entry, target: "spirv-text" }),
    "shaderlens.showHlsl": (uri: string, entry?: string) => listings.show({ uri, entry, target: "hlsl" }),
  });
  const previews = new Previews(context.extensionUri, server);
  const listings = new Listings(server);
  stop = () => server.stop();

  // Most host code has no shaders, and should not cost a server.
  const notice = (document: vscode.TextDocument) => {
    const holdsShader = mayHoldShader(document);
    if (holdsShader || isConfiguration(document)) void server.client();
    if (document === vscode.window.activeTextEditor?.document)
      void vscode.commands.executeCommand("setContext", "shaderlens.mayHoldShader", holdsShader);
  };
  vscode.workspace.textDocuments.forEach(notice);

  /** A button passes the URI of its editor, which need not be the active one. */
  const onEditor = (command: string, run: (editor: vscode.TextEditor, uri: string) => Promise<unknown>) =>
    vscode.commands.registerCommand(command, async (source?: vscode.Uri) => {
      const { activeTextEditor, visibleTextEditors } = vscode.window;
      const editor = [activeTextEditor, ...visibleTextEditors].find(
        (each) =>
          each &&
          (source ? each.document.uri.toString() === source.toString() : mayHoldShader(each.document)),
      );
      if (editor) await run(editor, editor.document.uri.toString());
    });

  context.subscriptions.push(
    onEditor("shaderlens.openPreview", ({ selection }, uri) =>
      previews.open(uri, undefined, pointOf(selection.start)),
    ),
    onEditor("shaderlens.previewValue", (editor) => previews.watch(editor)),
    onEditor("shaderlens.openSpirv", (_, uri) => listings.show({ uri, target: "spirv-text" })),
    onEditor("shaderlens.openHlsl", (_, uri) => listings.show({ uri, target: "hlsl" })),
    vscode.commands.registerCommand("shaderlens.restart", () => server.restart()),
    vscode.commands.registerCommand(ITERATE, (uri: string, choice: Choice) => previews.iterate(uri, choice)),
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, listings),
    vscode.workspace.onDidOpenTextDocument(notice),
    vscode.window.onDidChangeActiveTextEditor((editor) => {
      if (editor) notice(editor.document);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      notice(document);
      if (mayHoldShader(document) || isConfiguration(document)) listings.refresh();
    }),
    vscode.workspace.onDidChangeConfiguration((change) => server.configure(change)),
  );
}

export async function deactivate(): Promise<void> {
  await stop?.();
}
