import { box } from "./dom";

export interface Row<T> {
  element: HTMLElement;
  update: (item: T) => void;
}

/** A list that keeps the element of each key, so that a control is not replaced while it is in use. */
export class Rows<T> {
  readonly element = box("rows");
  private rows = new Map<string, Row<T>>();

  constructor(
    private readonly keyOf: (item: T) => string,
    private readonly create: (item: T) => Row<T>,
  ) {}

  show(items: T[]): void {
    const rows = new Map<string, Row<T>>();
    for (const item of items) {
      const row = this.rows.get(this.keyOf(item)) ?? this.create(item);
      row.update(item);
      rows.set(this.keyOf(item), row);
    }
    for (const [key, row] of this.rows) if (!rows.has(key)) row.element.remove();
    [...rows.values()].forEach(({ element }, index) => {
      const there = this.element.children.item(index);
      if (there !== element) this.element.insertBefore(element, there);
    });
    this.rows = rows;
  }
}
