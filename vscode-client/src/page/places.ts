import type { Excerpt } from "../protocol";
import { make } from "./dom";
import type { Host } from "./host";

/** A line's number, perhaps after its file's name: a link where there is an editor to follow it. */
export function placeLink(
  { reveal }: Host,
  place: Excerpt,
  { withFile }: { withFile: boolean },
): HTMLElement {
  const line = String(place.start.line + 1);
  const where = `${place.file}:${line}`;
  const [text, title] = [withFile ? where : line, `${where}\n${place.code}`];
  return reveal
    ? make("button", { className: "place link", title, onclick: () => reveal(place) }, text)
    : make("span", { className: "place", title }, text);
}
