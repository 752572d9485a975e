// The preview's page, for VS Code's webview and for browsers.
import type { Frame, Problem, State, ToPage } from "../protocol";
import { Controls } from "./controls";
import { box, make, prose } from "./dom";
import { FindingsView } from "./findings";
import { connect } from "./host";
import { Inspector } from "./inspector";
import "./page.css";
import { placeLink } from "./places";
import { Toolbar } from "./toolbar";
import { Transport } from "./transport";
import { Viewport } from "./viewport";

const NOTICE_MILLIS = 5000;

const host = connect(hear);
const viewport: Viewport = new Viewport(host.send, (zoom) => toolbar.showZoom(zoom));
const toolbar = new Toolbar(host.send, viewport);
const transport = new Transport(host.send);
const controls = new Controls(host.send, notify);
const inspector = new Inspector(host);
const findings = new FindingsView(host);
const problem = make("div", { className: "problem", role: "alert", hidden: true });
const notices = make("div", { className: "notices", role: "status" });

document.body.append(
  toolbar.element,
  make(
    "main",
    {},
    box("stage", viewport.element, findings.buffers, box("overlays", problem, findings.banner, notices)),
    transport.element,
  ),
  make("aside", {}, controls.element, findings.nonFinite, inspector.element),
);

function hear(message: ToPage): void {
  switch (message.type) {
    case "connected":
      toolbar.connected();
      viewport.mark(undefined);
      inspector.show({ type: "inspected" });
      break;
    case "state":
      showState(message);
      break;
    case "frame":
      showFrame(message);
      break;
    case "problem":
      showProblem(message);
      break;
    case "notice":
      notify(message.message);
      break;
    case "inspected":
      viewport.mark(message.pixel);
      inspector.show(message);
      break;
    case "saved":
      // The host has done that.
      break;
  }
}

function showState(state: State): void {
  document.title = `${state.file} · Shaderlens`;
  document.body.classList.remove("failing");
  document.body.classList.toggle("no-picture", !state.hasPicture);
  problem.hidden = true;
  for (const part of [toolbar, viewport, transport, controls]) part.show(state);
  inspector.showState(state);
  findings.showState(state);
}

/** Settles when the last frame is on screen, which in a hidden page is not until it is shown again. */
let painted: Promise<unknown> = Promise.resolve();

function showFrame(frame: Frame): void {
  painted = painted
    .then(async () => {
      const bytes = await host.pixels(frame.pixels);
      if (!bytes) return;
      viewport.paint(frame, bytes);
      transport.showFrame(frame);
      findings.show(frame.findings);
      await new Promise(requestAnimationFrame);
    })
    .catch(reportError);
}

function showProblem({ message, place }: Problem): void {
  document.body.classList.add("failing");
  problem.hidden = false;
  problem.replaceChildren(
    box("", ...(place ? [placeLink(host, place, { withFile: true }), " "] : []), ...prose(message)),
  );
  if (place?.code) problem.append(make("pre", {}, place.code));
}

function notify(message: string): void {
  const notice = notices.appendChild(box("banner", box("", ...prose(message))));
  setTimeout(() => notice.remove(), NOTICE_MILLIS);
}

function arrow(across: number, down: number): void {
  if (viewport.isInspecting) viewport.inspectBeside(across, down);
  else if (across !== 0) transport.step(across);
}

const KEYS: Partial<Record<string, () => void>> = {
  " ": () => transport.toggle(),
  Enter: () => viewport.inspectBeside(0, 0),
  Escape: () => host.send({ type: viewport.isInspecting ? "inspect" : "watch" }),
  ArrowLeft: () => arrow(-1, 0),
  ArrowRight: () => arrow(1, 0),
  ArrowUp: () => arrow(0, -1),
  ArrowDown: () => arrow(0, 1),
  "+": () => viewport.zoomBy(2),
  "=": () => viewport.zoomBy(2),
  "-": () => viewport.zoomBy(0.5),
  "0": () => viewport.fit(),
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  const isOurs =
    event.key === "Escape" || event.target === document.body || event.target === viewport.element;
  if (action && isOurs && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});
