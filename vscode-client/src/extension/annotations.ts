import * as vscode from "vscode";
import type { Inspection, Value } from "../protocol";
import { isIn, rangeOf } from "./documents";

export const ITERATE = "shaderlens.iterate";
const LONGEST_NOTE = 120;

/** Shows an inspection in the editors: values beside their lines, and skipped code faded. */
export class Annotations {
  private readonly values = vscode.window.createTextEditorDecorationType({
    after: {
      margin: "0 0 0 2ch",
      color: new vscode.ThemeColor("shaderlens.valueForeground"),
      backgroundColor: new vscode.ThemeColor("shaderlens.valueBackground"),
    },
  });
  private readonly skipped = vscode.window.createTextEditorDecorationType({ opacity: "0.35" });
  private readonly listener = vscode.window.onDidChangeVisibleTextEditors(() => this.draw());
  private inspection?: Inspection;

  /** The URI of the previewed file, by which links find their way back to its panel. */
  constructor(private readonly owner: string) {}

  show(inspection: Inspection | undefined): void {
    this.inspection = inspection;
    this.draw();
  }

  covers(document: vscode.TextDocument): boolean {
    return this.inspection?.values.some(({ place }) => isIn(place, document)) ?? false;
  }

  dispose(): void {
    this.inspection = undefined;
    vscode.Disposable.from(this.values, this.skipped, this.listener).dispose();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const lines = new Map<number, Value[]>();
      for (const value of this.inspection?.values ?? []) {
        const { line } = value.place.start;
        if (isIn(value.place, document) && line < document.lineCount)
          lines.set(line, [...(lines.get(line) ?? []), value]);
      }
      editor.setDecorations(
        this.values,
        [...lines].map(([line, values]) => this.note(document.lineAt(line).range.end, values)),
      );
      editor.setDecorations(
        this.skipped,
        this.inspection?.skipped.filter((place) => isIn(place, document)).map(rangeOf) ?? [],
      );
    }
  }

  private note(end: vscode.Position, values: Value[]): vscode.DecorationOptions {
    const text = values
      .map(
        ({ name, text, pass, passes }) =>
          `${name === "return" ? "→" : `${name} =`} ${text}${passes > 1 ? ` [${pass + 1}/${passes}]` : ""}`,
      )
      .join(", ");
    const contentText = `\u00a0${text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE)}…` : text}\u00a0`;
    return {
      range: new vscode.Range(end, end),
      renderOptions: { after: { contentText } },
      hoverMessage: values.map((value) => this.hover(value)),
    };
  }

  private hover({ id, name, exact, pass, passes }: Value): vscode.MarkdownString {
    const hover = new vscode.MarkdownString().appendText(`${name} = ${exact}`);
    if (passes > 1) {
      const link = (title: string, other: number) => {
        const parameters = encodeURIComponent(JSON.stringify([this.owner, { id, pass: other }]));
        return other === pass || other < 0 || other >= passes
          ? title
          : `[${title}](<command:${ITERATE}?${parameters}>)`;
      };
      const links = [
        link("First", 0),
        link("Previous", pass - 1),
        link("Next", pass + 1),
        link("Last", passes - 1),
      ];
      hover.appendMarkdown(`\n\nPass ${pass + 1} of ${passes}: ${links.join(" · ")}`);
      hover.isTrusted = { enabledCommands: [ITERATE] };
    }
    return hover;
  }
}
