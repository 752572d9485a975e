import * as vscode from "vscode";
import { fileName, messageOf } from "./documents";
import type { Server } from "./server";

export const SCHEME = "shaderlens";

const TARGETS = {
  "spirv-text": { extension: "spvasm", comment: ";" },
  hlsl: { extension: "hlsl", comment: "//" },
};
const SETTLING_MILLIS = 100;

interface Listing {
  uri: string;
  target: keyof typeof TARGETS;
  entry?: string;
}

/** Read-only documents that show what a shader compiles to, and follow its edits. */
export class Listings implements vscode.TextDocumentContentProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly lastGood = new Map<string, string>();
  private settling?: NodeJS.Timeout;
  readonly onDidChange = this.changed.event;

  constructor(private readonly server: Server) {}

  async show(listing: Listing): Promise<void> {
    const name = [fileName(vscode.Uri.parse(listing.uri)), listing.entry, TARGETS[listing.target].extension]
      .filter(Boolean)
      .join(".");
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${name}`, query: JSON.stringify(listing) });
    await vscode.window.showTextDocument(uri, {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
      preview: false,
    });
  }

  /** Any file may be one that a listed shader reads. */
  refresh(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      for (const { uri } of vscode.workspace.textDocuments) if (uri.scheme === SCHEME) this.changed.fire(uri);
    }, SETTLING_MILLIS);
  }

  /** While the shader has errors, the last listing stays under the first of them. */
  async provideTextDocumentContent({ query }: vscode.Uri): Promise<string> {
    const listing = JSON.parse(query) as Listing;
    try {
      const client = await this.server.client();
      if (!client) throw new Error("The server is not running.");
      const text = await client.sendRequest<string>("shaderlens/listing", listing);
      this.lastGood.set(query, text);
      return text;
    } catch (error) {
      return `${TARGETS[listing.target].comment} Not up to date. ${messageOf(error)}\n${this.lastGood.get(query) ?? ""}`;
    }
  }
}
