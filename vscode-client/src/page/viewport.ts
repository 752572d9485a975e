import type { Frame, Pixel, State } from "../protocol";
import { box, make } from "./dom";
import type { Send } from "./host";

const MARGIN = 12;
const MAX_ZOOM = 64;
const CLICK_SLACK = 4;

/** The picture, with its zoom and pan and all that the pointer does on it. */
export class Viewport {
  private readonly canvas = make("canvas", { width: 1, height: 1 });
  private readonly marker = box("marker");
  private readonly picture = box("picture", this.canvas, this.marker);
  readonly element = make(
    "div",
    {
      className: "viewport",
      tabIndex: 0,
      role: "img",
      ariaLabel: "The shader's picture. Press Enter to inspect a pixel.",
    },
    this.picture,
  );

  private size = { width: 0, height: 0 };
  /** Absent while the picture is fitted. */
  private view?: { zoom: number; left: number; top: number };
  private state?: State;
  private inspected?: Pixel;

  constructor(
    private readonly send: Send,
    private readonly onZoom: (zoom: number) => void,
  ) {
    new ResizeObserver(() => this.place()).observe(this.element);
    this.element.addEventListener("pointerdown", (event) => this.drag(event));
    this.element.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const bounds = this.element.getBoundingClientRect();
        this.zoomBy(2 ** (-event.deltaY / 300), event.clientX - bounds.left, event.clientY - bounds.top);
      },
      { passive: false },
    );
    this.mark(undefined);
  }

  /** The room that there is for a picture. */
  get room(): { width: number; height: number } {
    return { width: this.element.clientWidth - 2 * MARGIN, height: this.element.clientHeight - 2 * MARGIN };
  }

  show(state: State): void {
    this.state = state;
    this.element.classList.toggle("inspectable", state.inspectable);
  }

  paint({ width, height, step }: Frame, bytes: Uint8Array<ArrayBuffer>): void {
    const columns = Math.ceil(width / step);
    const rows = Math.ceil(height / step);
    if (this.canvas.width !== columns || this.canvas.height !== rows)
      Object.assign(this.canvas, { width: columns, height: rows });
    const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.canvas.getContext("2d")?.putImageData(new ImageData(pixels, columns, rows), 0, 0);
    this.canvas.dataset.step = String(step);
    if (width !== this.size.width || height !== this.size.height) {
      this.size = { width, height };
      this.fit();
    }
  }

  mark(pixel: Pixel | undefined): void {
    this.inspected = pixel;
    this.marker.hidden = !pixel;
    this.place();
  }

  fit(): void {
    this.view = undefined;
    this.place();
  }

  /** Keeps a point of the viewport still: by default the inspected pixel, or else the middle. */
  zoomBy(factor: number, x?: number, y?: number): void {
    const { zoom, left, top } = this.currentView();
    x ??=
      left + (this.inspected ? this.inspected.x + 0.5 : (this.element.clientWidth / 2 - left) / zoom) * zoom;
    y ??=
      top + (this.inspected ? this.inspected.y + 0.5 : (this.element.clientHeight / 2 - top) / zoom) * zoom;
    const ratio = Math.min(zoom * factor, MAX_ZOOM) / zoom;
    this.view =
      zoom * factor <= this.fitted().zoom
        ? undefined
        : { zoom: zoom * ratio, left: x - (x - left) * ratio, top: y - (y - top) * ratio };
    this.place();
  }

  /** Inspects the pixel beside the inspected one, or else the one in the middle. */
  inspectBeside(across: number, down: number): void {
    const { x, y } = this.inspected ?? { x: this.size.width >> 1, y: this.size.height >> 1 };
    this.send({ type: "inspect", pixel: { x: x + across, y: y + down } });
  }

  get isInspecting(): boolean {
    return this.inspected !== undefined;
  }

  private fitted() {
    const { width, height } = this.size;
    const exact = Math.max(0.01, Math.min(this.room.width / width, this.room.height / height));
    // Whole multiples keep every pixel the same size.
    const zoom = exact >= 1 && exact % 1 < 0.1 ? Math.floor(exact) : exact;
    return {
      zoom,
      left: Math.round((this.element.clientWidth - width * zoom) / 2),
      top: Math.round((this.element.clientHeight - height * zoom) / 2),
    };
  }

  private currentView() {
    return this.view ?? this.fitted();
  }

  private place(): void {
    this.picture.hidden = this.size.width === 0;
    if (this.picture.hidden) return;
    const { zoom, left, top } = this.currentView();
    setBounds(this.picture, left, top, this.size.width * zoom, this.size.height * zoom);
    this.picture.classList.toggle("enlarged", zoom >= 1);
    if (this.inspected) setBounds(this.marker, this.inspected.x * zoom, this.inspected.y * zoom, zoom, zoom);
    this.onZoom(zoom);
  }

  private pixelAt({ clientX, clientY }: PointerEvent): Pixel {
    const bounds = this.picture.getBoundingClientRect();
    const { zoom } = this.currentView();
    return { x: Math.floor((clientX - bounds.left) / zoom), y: Math.floor((clientY - bounds.top) / zoom) };
  }

  /** A press that stays put inspects. One that moves is the shader's mouse, or else pans. */
  private drag(press: PointerEvent): void {
    if (press.button > 1) return;
    const start = this.pixelAt(press);
    const view = this.currentView();
    const feedsMouse = this.state?.readsMouse === true && !press.shiftKey && press.button === 0;
    const mouse = (event: PointerEvent, sign: number) => {
      const { x, y } = this.pixelAt(event);
      this.send({ type: "mouse", values: [x, y, sign * start.x, sign * start.y] });
    };
    let moved = false;
    this.element.setPointerCapture(press.pointerId);
    this.element.onpointermove = (event) => {
      const across = event.clientX - press.clientX;
      const down = event.clientY - press.clientY;
      moved ||= Math.hypot(across, down) > CLICK_SLACK;
      if (moved && feedsMouse) {
        mouse(event, 1);
      } else if (moved && this.view) {
        this.view = { zoom: view.zoom, left: view.left + across, top: view.top + down };
        this.place();
      }
    };
    this.element.onpointerup = this.element.onpointercancel = (event) => {
      this.element.onpointermove = this.element.onpointerup = this.element.onpointercancel = null;
      const inside = start.x >= 0 && start.y >= 0 && start.x < this.size.width && start.y < this.size.height;
      if (moved && feedsMouse) mouse(event, -1);
      else if (!moved && this.state?.inspectable)
        this.send({ type: "inspect", pixel: inside ? start : undefined });
    };
  }
}

function setBounds(element: HTMLElement, left: number, top: number, width: number, height: number): void {
  Object.assign(element.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
