import type { Knob, State, Texture } from "../protocol";
import { box, brief, button, follow, hex, icon, make } from "./dom";
import type { Send } from "./host";
import { type Row, Rows } from "./rows";

const COMPONENTS = ["x", "y", "z", "w"];
const LARGEST_IMAGE = 32 << 20;

/** The controls of uniforms, overrides and textures. */
export class Controls {
  private readonly knobs: Rows<Knob>;
  private readonly textures: Rows<Texture>;
  readonly element: HTMLElement;

  constructor(send: Send, notify: (message: string) => void) {
    this.knobs = new Rows(
      ({ name, kind, type }) => `${name} ${kind} ${type}`,
      (knob) => knobRow(knob, send),
    );
    this.textures = new Rows(
      ({ name }) => name,
      ({ name }) => textureRow(name, send, notify),
    );
    this.element = make(
      "section",
      { hidden: true },
      make("h2", {}, "Controls"),
      this.knobs.element,
      this.textures.element,
    );
  }

  show({ knobs, textures }: State): void {
    this.element.hidden = knobs.length + textures.length === 0;
    this.knobs.show(knobs);
    this.textures.show(textures);
  }
}

function labelled(name: string, type: string, inputs: HTMLElement, reset: HTMLElement): HTMLElement {
  const cut = name.lastIndexOf(".") + 1;
  const label = make(
    "div",
    { className: "name", title: `${name}: ${type}` },
    make("span", { className: "quiet" }, name.slice(0, cut)),
    name.slice(cut),
  );
  return box("control", label, inputs, reset);
}

function knobRow(first: Knob, send: Send): Row<Knob> {
  const { name, kind } = first;
  let values = first.values;
  const updates: ((knob: Knob) => void)[] = [];
  const set = (from: number, ...numbers: number[]) => {
    if (!numbers.every(Number.isFinite)) return;
    values = values.toSpliced(from, numbers.length, ...numbers);
    send({ type: "turn", name, values });
  };
  const input = (
    properties: Partial<HTMLInputElement>,
    read: (element: HTMLInputElement) => void,
    write: (element: HTMLInputElement, knob: Knob) => void,
  ) => {
    const element = make("input", { ariaLabel: name, ...properties, oninput: () => read(element) });
    updates.push((knob) => write(element, knob));
    return element;
  };
  const number = (type: "number" | "range", index: number) =>
    input(
      {
        type,
        ariaLabel:
          values.length === 1 ? name : `${name} ${values.length > 4 ? index : (COMPONENTS[index] ?? "")}`,
      },
      (element) => set(index, element.valueAsNumber),
      (element, knob) => {
        element.step = knob.integer ? "1" : "any";
        if (type === "range") Object.assign(element, { min: knob.min, max: knob.max });
        follow(element, brief(knob.values[index] ?? 0));
      },
    );
  const slider = (index: number) => box("slider", number("range", index), number("number", index));
  const parts = {
    slider: () => values.map((_, index) => slider(index)),
    grid: () => values.map((_, index) => number("number", index)),
    toggle: () => [
      input(
        { type: "checkbox", role: "switch" },
        (element) => set(0, Number(element.checked)),
        (element, knob) => {
          element.checked = knob.values[0] !== 0;
        },
      ),
    ],
    color: () => [
      input(
        { type: "color" },
        ({ value }) => set(0, ...[1, 3, 5].map((at) => parseInt(value.slice(at, at + 2), 16) / 255)),
        (element, knob) => follow(element, hex(knob.values.slice(0, 3).map((level) => level * 255))),
      ),
      ...values.map((_, index) => number("number", index)),
    ],
  };
  const inputs = box(`inputs ${kind}-inputs`, ...parts[kind]());
  inputs.style.setProperty("--columns", String(first.columns));
  const reset = button(`Reset ${name}`, icon("reset"), () => send({ type: "turn", name }));
  return {
    element: labelled(name, first.type, inputs, reset),
    update: (knob) => {
      values = knob.values;
      reset.disabled = !knob.changed;
      for (const update of updates) update(knob);
    },
  };
}

function textureRow(name: string, send: Send, notify: (message: string) => void): Row<Texture> {
  let chosen = "";
  const file = make("input", { type: "file", accept: ".png,.jpg,.jpeg,.gif,.bmp", hidden: true });
  file.onchange = () => {
    const image = file.files?.item(0);
    if (!image) return;
    file.value = "";
    if (image.size > LARGEST_IMAGE) {
      notify("An image can be up to 32 MiB.");
      return;
    }
    const reader = new FileReader();
    reader.onload = () => {
      chosen = image.name;
      const url = reader.result as string;
      send({ type: "texture", name, image: url.slice(url.indexOf(",") + 1) });
    };
    reader.readAsDataURL(image);
  };
  const choose = button(`Choose an image for ${name}`, "", () => file.click());
  choose.className = "outlined";
  const reset = button(`Reset ${name}`, icon("reset"), () => send({ type: "texture", name }));
  return {
    element: labelled(name, "texture", box("inputs", choose, file), reset),
    update: ({ changed }) => {
      reset.disabled = !changed;
      choose.textContent = changed && chosen ? chosen : "Choose an image…";
    },
  };
}
