// The messages of a live preview, as docs/preview.md specifies them.

export interface Point {
  line: number;
  character: number;
}
export interface Selection {
  uri: string;
  start: Point;
  end: Point;
}
export interface Excerpt extends Selection {
  file: string;
  code: string;
}
export interface Pixel {
  x: number;
  y: number;
}
export interface Choice {
  id: string;
  pass: number;
}

export type Request =
  | { type: "hello" | "save" }
  | { type: "play"; playing: boolean }
  | { type: "seek"; time: number }
  | { type: "resize"; width: number; height: number }
  | { type: "mouse"; values: number[] }
  | { type: "entry" | "mesh"; name: string }
  | { type: "turn"; name: string; values?: number[] }
  | { type: "texture"; name: string; image?: string }
  | { type: "inspect"; pixel?: Pixel }
  | { type: "iterate"; choice?: Choice }
  | { type: "watch"; selection?: Selection }
  | { type: "findNonFinite"; on: boolean };

export interface Knob {
  name: string;
  type: string;
  kind: "slider" | "color" | "toggle" | "grid";
  values: number[];
  columns: number;
  min: number;
  max: number;
  integer: boolean;
  changed: boolean;
}
export interface Texture {
  name: string;
  changed: boolean;
}

export interface State {
  type: "state";
  file: string;
  entries: { name: string; stage: string }[];
  entry: string;
  meshes: string[];
  mesh: string;
  knobs: Knob[];
  textures: Texture[];
  animated: boolean;
  playing: boolean;
  readsMouse: boolean;
  hasPicture: boolean;
  inspectable: boolean;
  findsNonFinite: boolean;
}

export interface Watched {
  text: string;
  type: string;
  place?: Excerpt;
  range?: { least: number; greatest: number; black: number; white: number };
}
export interface NonFinite extends Pixel {
  place: Excerpt;
  pixels: number;
}
export interface BufferTable {
  name: string;
  type: string;
  columns: string[];
  rows: string[][];
  length: number;
}
export interface Findings {
  watched?: Watched;
  nonFinite: NonFinite[];
  buffers: BufferTable[];
}
export interface Frame {
  type: "frame";
  pixels: string;
  width: number;
  height: number;
  step: number;
  time: number;
  millis: number;
  findings: Findings;
}

export interface Value {
  id: string;
  function: string;
  place: Excerpt;
  name: string;
  text: string;
  exact: string;
  color?: number[];
  pass: number;
  passes: number;
}
export interface Inspection {
  values: Value[];
  skipped: Excerpt[];
  complete: boolean;
}
export interface Inspected {
  type: "inspected";
  pixel?: Pixel;
  color?: number[];
  choice?: Choice;
  inspection?: Inspection;
}
export interface Problem {
  type: "problem";
  message: string;
  place?: Excerpt;
}
export interface Saved {
  type: "saved";
  name: string;
  png: string;
}

export type Event = State | Frame | Problem | Inspected | Saved | { type: "notice"; message: string };

/** What the page hears: events, and that a new preview has been opened for it. */
export type ToPage = Event | { type: "connected" };

// A webview has no network and no files, so the extension does these for it.
export type ToWebview = ToPage | { type: "pixels"; bytes?: Uint8Array<ArrayBuffer> };
export type FromWebview =
  | { type: "ready" }
  | { type: "request"; request: Request }
  | { type: "fetch"; url: string }
  | { type: "reveal"; place: Excerpt };
