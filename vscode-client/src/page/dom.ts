// Everything reaches the page through these, as text and never as markup.

type Child = Node | string;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return make("div", { className }, ...children);
}

const ICONS = {
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  rewind: "M4 3v10M12.5 3.5v9L6 8z",
  save: "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  reset: "M3 2.5V6h3.5M3.3 6A5 5 0 1 1 3.2 9.5",
  close: "M4 4l8 8M12 4l-8 8",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.ariaHidden = "true";
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

export function button(label: string, content: Child, onclick: () => void): HTMLButtonElement {
  return make("button", { title: label, ariaLabel: label, onclick }, content);
}

/** Shows a message whose code is in backticks. */
export function prose(message: string): Child[] {
  return message.split("`").map((part, index) => (index % 2 === 0 ? part : make("code", {}, part)));
}

/** A number with at most four digits that matter. */
export function brief(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
}

/** A colour of channels from 0 to 1. */
export function swatch(color: number[]): HTMLElement {
  const element = box("swatch");
  const [red = 0, green = 0, blue = 0, alpha = 1] = color;
  element.style.setProperty("--color", `color(srgb ${red} ${green} ${blue} / ${alpha})`);
  return element;
}

export function hex(levels: number[]): string {
  return `#${levels
    .map((level) =>
      Math.round(Math.min(255, Math.max(0, level)))
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

/** Shows the server's value, unless it is an echo that would undo what the user is doing. */
export function follow(input: HTMLInputElement, value: string): void {
  if (document.activeElement !== input || !document.hasFocus()) input.value = value;
}
