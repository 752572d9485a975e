import * as vscode from "vscode";
import type { Choice, Event, Point } from "../protocol";
import { isShader, pointOf } from "./documents";
import { Panel } from "./panel";
import type { Server } from "./server";

/** The open previews: one for each file. */
export class Previews {
  private readonly panels = new Map<string, Panel>();

  constructor(
    private readonly extension: vscode.Uri,
    private readonly server: Server,
  ) {
    server.onStart((client) => {
      client.onNotification("shaderlens/preview/event", ({ id, message }: { id: string; message: Event }) => {
        for (const panel of this.panels.values()) void panel.hear(id, message);
      });
      for (const panel of this.panels.values()) {
        panel.forget();
        panel.client = client;
        panel.open();
      }
    });
  }

  async open(uri: string, entry?: string, position?: Point): Promise<Panel | undefined> {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const client = await this.server.client();
    if (!client) return undefined;
    const subject = { uri, entry, position };
    const known = this.panels.get(uri);
    if (!known) {
      const panel = new Panel(this.extension, client, subject);
      this.panels.set(uri, panel);
      panel.view.onDidDispose(() => this.panels.delete(uri));
      return panel;
    }
    known.view.reveal(undefined, true);
    if (!isShader(document)) {
      // It may be another of the file's shaders.
      known.subject = subject;
      known.open();
    } else if (entry !== undefined) {
      known.send({ type: "entry", name: entry });
    }
    return known;
  }

  /** Draws the selected value in the file's preview, or else in one that may have imported the file. */
  async watch({ document, selection }: vscode.TextEditor): Promise<void> {
    const uri = document.uri.toString();
    const start = pointOf(selection.start);
    const panel =
      this.panels.get(uri) ??
      [...this.panels.values()].find((other) => other.annotates(document)) ??
      (await this.open(uri, undefined, start));
    panel?.view.reveal(undefined, true);
    panel?.send({ type: "watch", selection: { uri, start, end: pointOf(selection.end) } });
  }

  iterate(uri: string, choice: Choice): void {
    this.panels.get(uri)?.send({ type: "iterate", choice });
  }
}
