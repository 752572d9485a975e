import type { Excerpt, Inspected, State, Value } from "../protocol";
import { box, button, follow, hex, icon, make, swatch } from "./dom";
import type { Host } from "./host";
import { placeLink } from "./places";
import { type Row, Rows } from "./rows";

type Line = { value: Value; chosen: boolean; heading?: string } | { skipped: Excerpt };

/** The values at the inspected pixel. */
export class Inspector {
  private readonly pixel = box("pixel");
  private readonly note = make("p", { className: "quiet" });
  private readonly lines = new Rows<Line>(keyOf, (line) =>
    "value" in line ? this.valueRow(line.value) : this.skippedRow(),
  );
  private readonly lastTurn = button("Show the last value of each", icon("reset"), () =>
    this.host.send({ type: "iterate" }),
  );
  private readonly close = button("Stop inspecting (Escape)", icon("close"), () =>
    this.host.send({ type: "inspect" }),
  );
  readonly element = make(
    "section",
    { className: "inspector", hidden: true },
    box("heading", make("h2", {}, "Pixel"), this.pixel, this.lastTurn, this.close),
    this.note,
    this.lines.element,
  );
  private file = "";

  constructor(private readonly host: Host) {
    this.show({ type: "inspected" });
  }

  showState({ file, inspectable }: State): void {
    this.file = file;
    this.element.hidden = !inspectable;
  }

  show({ pixel, color, choice, inspection }: Inspected): void {
    this.close.hidden = !pixel;
    this.lastTurn.hidden = !choice;
    this.pixel.replaceChildren(
      ...(pixel && color
        ? [
            swatch(color.map((level) => level / 255)),
            hex(color),
            make("span", { className: "quiet" }, `at ${pixel.x}, ${pixel.y}`),
          ]
        : []),
    );
    if (!inspection) this.note.textContent = "Click the picture to see why a pixel has its colour.";
    else if (inspection.values.length === 0) this.note.textContent = "Nothing is drawn at this pixel.";
    else
      this.note.textContent = inspection.complete
        ? ""
        : "This pixel takes more steps than are recorded. These are the first.";
    const lines: Line[] = [
      ...(inspection?.values.map((value, index, all) => ({
        value,
        chosen: value.id === choice?.id,
        heading: value.function === all[index - 1]?.function ? undefined : value.function,
      })) ?? []),
      ...(inspection?.skipped
        .filter((place, index, all) => all[index - 1]?.end.line !== place.start.line - 1)
        .map((skipped) => ({ skipped })) ?? []),
    ];
    this.lines.show(
      lines.sort(
        (a, b) =>
          placeOf(a).uri.localeCompare(placeOf(b).uri) || placeOf(a).start.line - placeOf(b).start.line,
      ),
    );
  }

  private number(place: Excerpt): HTMLElement {
    return placeLink(this.host, place, { withFile: place.file !== this.file });
  }

  private skippedRow(): Row<Line> {
    const element = box("value skipped");
    return {
      element,
      update: (line) =>
        element.replaceChildren(
          this.number(placeOf(line)),
          make("s", { title: "Not run for this pixel" }, placeOf(line).code),
        ),
    };
  }

  private valueRow({ id, name }: Value): Row<Line> {
    const number = box("");
    const watch = make("button", { className: "watch", title: `Preview ${name} across the picture` }, name);
    const text = box("text");
    const turn = make("input", {
      type: "range",
      min: "0",
      ariaLabel: `Pass of ${name}`,
      oninput: () => this.host.send({ type: "iterate", choice: { id, pass: turn.valueAsNumber } }),
    });
    const count = box("count");
    const passes = box("passes", turn, count);
    const title = make("h3");
    const row = box("value", number, box("assignment", watch, text), passes);
    return {
      element: box("", title, row),
      update: (line) => {
        if (!("value" in line)) return;
        const { value, chosen, heading } = line;
        title.textContent = heading ?? "";
        row.classList.toggle("chosen", chosen);
        number.replaceChildren(this.number(value.place));
        watch.onclick = () => this.host.send({ type: "watch", selection: value.place });
        text.replaceChildren(...(value.color ? [swatch(value.color)] : []), value.text);
        text.title = value.exact;
        passes.hidden = value.passes < 2;
        turn.max = String(value.passes - 1);
        follow(turn, String(value.pass));
        count.textContent = `${value.pass + 1}/${value.passes}`;
      },
    };
  }
}

function placeOf(line: Line): Excerpt {
  return "value" in line ? line.value.place : line.skipped;
}

function keyOf(line: Line): string {
  return "value" in line ? line.value.id : JSON.stringify(line.skipped);
}
