import type { State } from "../protocol";
import { box, button, icon, make } from "./dom";
import type { Send } from "./host";
import type { Viewport } from "./viewport";

const AUTO = "Auto size";
const SIZES = [
  AUTO,
  "64×64",
  "256×256",
  "512×512",
  "640×360",
  "800×600",
  "1280×720",
  "1920×1080",
  "720×1280",
];
const WIDEST_AUTO = 1280;

/** What is drawn, and how large. */
export class Toolbar {
  private readonly file = box("file");
  private readonly entry = picker("Entry point", (name) => this.send({ type: "entry", name }));
  private readonly mesh = picker("Mesh", (name) => this.send({ type: "mesh", name }));
  private readonly size = picker("Size", () => this.sendSize());
  private readonly zoom = button("Fit the picture (0)", "", () => this.viewport.fit());
  private readonly finder = button("Find NaN and infinity", "NaN", () =>
    this.send({ type: "findNonFinite", on: this.finder.ariaPressed !== "true" }),
  );
  private readonly save = button("Save as PNG", icon("save"), () => this.send({ type: "save" }));
  readonly element = make(
    "header",
    {},
    this.file,
    this.entry,
    this.mesh,
    box("gap"),
    box("for-picture", this.size, this.zoom, this.finder, this.save),
  );
  private sentSize = "";

  constructor(
    private readonly send: Send,
    private readonly viewport: Viewport,
  ) {
    this.zoom.className = "zoom";
    offer(this.size, SIZES, AUTO);
    offer(this.entry, [], "");
    offer(this.mesh, [], "");
    let settling: number | undefined;
    new ResizeObserver(() => {
      clearTimeout(settling);
      settling = setTimeout(() => this.sendSize(), 150);
    }).observe(viewport.element);
  }

  show(state: State): void {
    this.file.textContent = state.file;
    offer(
      this.entry,
      state.entries.map(({ name }) => name),
      state.entry,
    );
    offer(this.mesh, state.meshes, state.mesh);
    this.finder.ariaPressed = String(state.findsNonFinite);
    this.finder.hidden = !state.inspectable;
  }

  showZoom(zoom: number): void {
    this.zoom.textContent = `${Math.round(zoom * 100)}%`;
  }

  /** A new preview has to be told the size, even if it has not changed. */
  connected(): void {
    this.sentSize = "";
    this.sendSize();
  }

  private sendSize(): void {
    const { room } = this.viewport;
    const auto = Math.floor(Math.min(room.width, (room.height * 16) / 9, WIDEST_AUTO));
    const [width = 0, height = 0] =
      this.size.value === AUTO ? [auto, Math.floor((auto * 9) / 16)] : this.size.value.split("×").map(Number);
    const size = `${width}×${height}`;
    if (height > 0 && size !== this.sentSize) {
      this.sentSize = size;
      this.send({ type: "resize", width, height });
    }
  }
}

function picker(label: string, choose: (value: string) => void): HTMLSelectElement {
  const select = make("select", { title: label, ariaLabel: label, onchange: () => choose(select.value) });
  return select;
}

function offer(select: HTMLSelectElement, values: string[], chosen: string): void {
  if (values.join() !== [...select.options].map(({ value }) => value).join())
    select.replaceChildren(...values.map((value) => new Option(value)));
  select.value = chosen;
  select.hidden = values.length < 2;
}
