import { max } from "d3-array";
import type { Mark } from "./marks.js";
import { type Drawable, moved } from "./markup.js";
import { LINE_HEIGHT, text, textWidth } from "./text.js";

/** Parts one above another. */
export function column(...parts: Drawable[]): Drawable {
  return (width) => {
    const whole = { width, height: 0, body: "" };
    for (const part of parts) {
      const drawing = part(width);
      whole.body += moved(drawing.body, 0, whole.height);
      whole.height += drawing.height;
      whole.width = Math.max(whole.width, drawing.width);
    }
    return whole;
  };
}

/** Small multiples, in as many columns as fit. */
export function grid(cells: readonly Drawable[], minCellWidth: number): Drawable {
  return (width) => {
    const rows = Math.ceil(cells.length / Math.max(1, Math.floor(width / minCellWidth)));
    const columns = Math.ceil(cells.length / rows);
    const drawings = cells.map((cell) => cell(width / columns));
    const rowHeight = max(drawings, ({ height }) => height) ?? 0;
    const placed = drawings.map(({ body }, i) =>
      moved(body, ((i % columns) * width) / columns, Math.floor(i / columns) * rowHeight),
    );
    return { width, height: rows * rowHeight, body: placed.join("") };
  };
}

/** One entry for each distinct label, in flowing rows. It stands above the frames, where it can hide no data. */
export function legend(marks: readonly Mark[], indent: number = 10): Drawable {
  const symbols = new Map(marks.flatMap(({ label, symbol = "" }) => (label ? [[label, symbol] as const] : [])));
  return (width) => {
    const maxWidth = width - indent - 32;
    let [x, y, body] = [indent, 13, ""];
    for (const [label, symbol] of symbols) {
      const size = 25 + Math.min(maxWidth, textWidth(label));
      if (x > indent && x + size > width - 4) [x, y] = [indent, y + LINE_HEIGHT + 1];
      body += moved(symbol + text(label, 25, 4.5, { maxWidth }), x, y);
      x += size + 12;
    }
    return { width, height: symbols.size > 0 ? y + 7 : 0, body };
  };
}
