import type { BufferTable, Findings, NonFinite, State, Watched } from "../protocol";
import { box, brief, button, icon, make } from "./dom";
import type { Host } from "./host";
import { placeLink } from "./places";
import { type Row, Rows } from "./rows";

/** What a frame has besides its pixels. These change on every frame, so their buttons are kept. */
export class FindingsView {
  private readonly watchedText = make("code");
  private readonly legend = box("legend");
  readonly banner = box(
    "banner",
    "Showing",
    this.watchedText,
    this.legend,
    button("Show the output again", icon("close"), () => this.host.send({ type: "watch" })),
  );

  private readonly allFinite = make("p", { className: "quiet" }, "Every value in this frame is finite.");
  private readonly lines = new Rows<NonFinite>(
    ({ place }) => JSON.stringify(place),
    (line) => this.nonFiniteRow(line),
  );
  readonly nonFinite = make(
    "section",
    { className: "non-finite", hidden: true },
    make("h2", {}, "NaN and infinity"),
    this.allFinite,
    this.lines.element,
  );

  private readonly tables = new Rows<BufferTable>(({ name }) => name, tableRow);
  readonly buffers = box("buffers", this.tables.element);

  constructor(private readonly host: Host) {
    this.banner.hidden = true;
  }

  showState({ findsNonFinite, inspectable }: State): void {
    this.nonFinite.hidden = !(findsNonFinite && inspectable);
  }

  show({ watched, nonFinite, buffers }: Findings): void {
    this.banner.hidden = !watched;
    if (watched) this.showWatched(watched);
    this.allFinite.hidden = nonFinite.length > 0;
    this.lines.show(nonFinite);
    this.tables.show(buffers);
  }

  private showWatched({ text, type, range }: Watched): void {
    this.watchedText.textContent = text;
    this.watchedText.title = type;
    this.legend.replaceChildren(
      ...(range ? [brief(range.black), box("ramp"), brief(range.white)] : ["No pixel computes it"]),
    );
    this.legend.title = range ? `It runs from ${brief(range.least)} to ${brief(range.greatest)}` : "";
  }

  private nonFiniteRow({ place }: NonFinite): Row<NonFinite> {
    const count = make("button", { className: "link", title: "Inspect one of them" });
    return {
      element: box(
        "value",
        placeLink(this.host, place, { withFile: false }),
        make("code", {}, place.code),
        count,
      ),
      update: ({ pixels, x, y }) => {
        count.textContent = `${pixels.toLocaleString("en")} px`;
        count.onclick = () => this.host.send({ type: "inspect", pixel: { x, y } });
      },
    };
  }
}

function tableRow(): Row<BufferTable> {
  const element = make("section");
  const cells = (tag: "th" | "td", texts: string[]) =>
    make("tr", {}, ...texts.map((text) => make(tag, {}, text)));
  return {
    element,
    update: ({ name, type, columns, rows, length }) => {
      const shown = rows.length < length ? `, the first ${rows.length}` : "";
      element.replaceChildren(
        make("h3", {}, name, make("span", { className: "quiet" }, ` ${type}${shown}`)),
        make(
          "table",
          {},
          make("thead", {}, cells("th", ["", ...columns])),
          make("tbody", {}, ...rows.map((row, index) => cells("td", [String(index), ...row]))),
        ),
      );
    },
  };
}
