import type { Excerpt, FromWebview, Request, Saved, ToPage, ToWebview } from "../protocol";

export type Send = (request: Request) => void;

/** What the page runs in. */
export interface Host {
  send: Send;
  /** Gives nothing if the frame is gone. */
  pixels: (url: string) => Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** Only an editor can show a place. */
  reveal?: (place: Excerpt) => void;
}

export function connect(hear: (message: ToPage) => void): Host {
  return typeof acquireVsCodeApi === "function" ? webview(hear) : browser(hear);
}

function webview(hear: (message: ToPage) => void): Host {
  const api = acquireVsCodeApi();
  const post = (message: FromWebview) => api.postMessage(message);
  let deliver: ((bytes?: Uint8Array<ArrayBuffer>) => void) | undefined;
  window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
    if (data.type === "pixels") deliver?.(data.bytes);
    else hear(data);
  });
  post({ type: "ready" });
  return {
    send: (request) => post({ type: "request", request }),
    reveal: (place) => post({ type: "reveal", place }),
    pixels: (url) =>
      new Promise((resolve) => {
        deliver = resolve;
        post({ type: "fetch", url });
      }),
  };
}

function browser(hear: (message: ToPage) => void): Host {
  let id: string | undefined;
  const events = new EventSource("events");
  events.addEventListener("opened", ({ data }: MessageEvent<string>) => {
    id = data;
    hear({ type: "connected" });
  });
  events.onmessage = ({ data }: MessageEvent<string>) => {
    const event = JSON.parse(data) as ToPage;
    if (event.type === "saved") download(event);
    else hear(event);
  };
  events.onerror = () =>
    hear({ type: "problem", message: "Shaderlens has stopped. Start the preview again to get a new link." });

  // One at a time, because separate requests could overtake each other.
  let sent: Promise<unknown> = Promise.resolve();
  return {
    send: (request) => {
      if (id === undefined) return;
      const url = `../${id}/requests`;
      // If the server is gone, the stream of events says so.
      sent = sent
        .then(() => fetch(url, { method: "POST", body: JSON.stringify(request) }))
        .catch(() => undefined);
    },
    pixels: (url) =>
      fetch(url)
        .then(async (response) => (response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined))
        .catch(() => undefined),
  };
}

function download({ name, png }: Saved): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:image/png;base64,${png}`;
  link.click();
}
