import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Event, Excerpt, FromWebview, Point, Request, Saved, ToWebview } from "../protocol";
import { Annotations } from "./annotations";
import { fileName, isIn, messageOf, rangeOf } from "./documents";

export interface Subject {
  uri: string;
  entry?: string;
  position?: Point;
}

/** A webview that shows one preview. It passes messages along, and does what the page cannot. */
export class Panel {
  readonly view: vscode.WebviewPanel;
  private readonly annotations: Annotations;
  private problem = "";
  private id?: string;
  private opening: Promise<void> = Promise.resolve();
  private disposed = false;
  private pixelsUrl = "";
  private whenVisible?: () => void;

  /** `client` and `subject` may be replaced, and then `open` takes them up. */
  constructor(
    extension: vscode.Uri,
    public client: LanguageClient,
    public subject: Subject,
  ) {
    this.annotations = new Annotations(subject.uri);
    const page = vscode.Uri.joinPath(extension, "dist");
    this.view = vscode.window.createWebviewPanel(
      "shaderlens.preview",
      `Preview ${fileName(vscode.Uri.parse(subject.uri))}`,
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [page] },
    );
    this.view.iconPath = vscode.Uri.joinPath(extension, "icon.png");
    const { webview } = this.view;
    const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(page, name)).toString();
    webview.html = `<!doctype html><html lang="en"><head><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${webview.cspSource}; style-src ${webview.cspSource}">
      <link rel="stylesheet" href="${address("page.css")}"></head><body><script src="${address("page.js")}"></script></body></html>`;
    webview.onDidReceiveMessage((message: FromWebview) => this.fromPage(message));
    this.view.onDidChangeViewState(() => {
      if (this.view.visible) this.whenVisible?.();
    });
    this.view.onDidDispose(() => {
      this.disposed = true;
      this.annotations.dispose();
      void this.opening.then(() => this.close());
    });
    this.open();
  }

  /** Starts a new preview in place of the one that there was. */
  open(): void {
    this.opening = this.opening.then(async () => {
      this.close();
      try {
        ({ id: this.id } = await this.client.sendRequest<{ id: string }>(
          "shaderlens/preview/open",
          this.subject,
        ));
        this.post({ type: "connected" });
      } catch (error) {
        this.problem = messageOf(error);
        this.post({ type: "problem", message: this.problem });
      }
    });
  }

  /** The server that knew this preview is gone. */
  forget(): void {
    this.id = undefined;
    this.annotations.show(undefined);
  }

  annotates(document: vscode.TextDocument): boolean {
    return this.annotations.covers(document);
  }

  send(request: Request): void {
    void this.opening.then(() => this.notify("request", { message: request }));
  }

  /** An event can come before the answer that says whose it is. */
  async hear(id: string, event: Event): Promise<void> {
    await this.opening;
    if (id !== this.id || this.disposed) return;
    if (event.type === "frame") this.pixelsUrl = event.pixels;
    if (event.type === "inspected") this.annotations.show(event.inspection);
    if (event.type === "saved") await this.save(event);
    else this.post(event);
  }

  private close(): void {
    this.notify("close", {});
    this.forget();
  }

  private notify(method: "request" | "close", parameters: object): void {
    if (this.id !== undefined && this.client.isRunning())
      void this.client.sendNotification(`shaderlens/preview/${method}`, { id: this.id, ...parameters });
  }

  private post(message: ToWebview): void {
    if (!this.disposed) void this.view.webview.postMessage(message);
  }

  private async fromPage(message: FromWebview): Promise<void> {
    switch (message.type) {
      case "ready":
        await this.opening;
        this.post(this.id === undefined ? { type: "problem", message: this.problem } : { type: "connected" });
        this.send({ type: "hello" });
        break;
      case "request":
        this.send(message.request);
        break;
      case "fetch":
        // While a frame is not fetched, the server draws no other.
        if (!this.view.visible) await new Promise<void>((resolve) => (this.whenVisible = resolve));
        this.post({
          type: "pixels",
          bytes: message.url === this.pixelsUrl ? await download(message.url) : undefined,
        });
        break;
      case "reveal":
        await reveal(message.place);
        break;
    }
  }

  private async save({ name, png }: Saved): Promise<void> {
    const source = vscode.Uri.parse(this.subject.uri);
    const defaultUri = source.scheme === "file" ? vscode.Uri.joinPath(source, "..", name) : undefined;
    const target = await vscode.window.showSaveDialog({ defaultUri, filters: { Images: ["png"] } });
    if (target) await vscode.workspace.fs.writeFile(target, Buffer.from(png, "base64"));
  }
}

function download(url: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return new Promise<Uint8Array<ArrayBuffer> | undefined>((resolve, reject) => {
    get(url, (response) =>
      resolve(
        buffer(response).then((bytes) => (response.statusCode === 200 ? new Uint8Array(bytes) : undefined)),
      ),
    ).on("error", reject);
  }).catch(() => undefined);
}

async function reveal(place: Excerpt): Promise<void> {
  const viewColumn =
    vscode.window.visibleTextEditors.find(({ document }) => isIn(place, document))?.viewColumn ??
    vscode.ViewColumn.One;
  await vscode.window.showTextDocument(vscode.Uri.parse(place.uri), {
    viewColumn,
    selection: rangeOf(place),
  });
}
