import type { Frame, State } from "../protocol";
import { box, button, icon, make } from "./dom";
import type { Send } from "./host";

const FRAME_SECONDS = 1 / 60;
const SHORTEST_TIMELINE = 30;

/** Time: play, pause and scrub, and what a frame costs. */
export class Transport {
  private readonly play = button("Pause", icon("pause"), () => this.toggle());
  private readonly scrubber = make("input", {
    type: "range",
    ariaLabel: "Time",
    min: "0",
    max: String(SHORTEST_TIMELINE),
    step: "any",
    oninput: () => this.seek(this.scrubber.valueAsNumber),
  });
  private readonly clock = box("clock");
  private readonly timeline = box(
    "timeline",
    this.play,
    button("Back to the start", icon("rewind"), () => this.rewind()),
    this.scrubber,
    this.clock,
  );
  private readonly cost = make("div", {
    className: "cost",
    title: "The picture's size, and the time that a frame takes",
  });
  readonly element = box("transport for-picture", this.timeline, this.cost);
  private playing = false;
  private time = 0;

  constructor(private readonly send: Send) {
    this.timeline.hidden = true;
  }

  show({ playing, animated }: State): void {
    this.timeline.hidden = !animated;
    if (playing !== this.playing) this.play.replaceChildren(icon(playing ? "pause" : "play"));
    this.playing = playing;
    this.play.title = this.play.ariaLabel = playing ? "Pause" : "Play";
  }

  showFrame({ time, millis, step, width, height }: Frame): void {
    this.time = time;
    this.clock.textContent = `${time.toFixed(2)} s`;
    this.cost.textContent = `${step > 1 ? `${step} px blocks` : `${width}×${height}`} · ${millis.toFixed(1)} ms`;
    if (time > Number(this.scrubber.max)) this.scrubber.max = String(2 * Math.floor(time));
    if (!this.scrubber.matches(":active")) this.scrubber.valueAsNumber = time;
  }

  toggle(): void {
    this.send({ type: "play", playing: !this.playing });
  }

  step(frames: number): void {
    this.seek(Math.max(0, this.time + frames * FRAME_SECONDS));
  }

  private seek(time: number): void {
    this.send({ type: "seek", time });
  }

  private rewind(): void {
    this.scrubber.max = String(SHORTEST_TIMELINE);
    this.seek(0);
    if (this.playing) this.send({ type: "play", playing: true });
  }
}
