import { range } from "d3-array";
import { lab, rgb } from "d3-color";
import { interpolateBlues, interpolateRdBu, interpolateViridis } from "d3-scale-chromatic";
import { encode } from "fast-png";
import { type Axis, scaleOf, ticksOf } from "./axis.js";
import { INK } from "./colours.js";
import { type Box, frameOf, widestLabel, xLabels, xTitle, yLabels, yTitle } from "./frame.js";
import type { Mark } from "./marks.js";
import { type Drawable, element, path, rectangle, segment } from "./markup.js";
import { SMALL_FONT_SIZE, text } from "./text.js";

/** Equal cells that fill the ranges of `x` and `y`, row 0 at the bottom. */
export interface Heatmap {
  x: Axis;
  y: Axis;
  columns: number;
  rows: number;
  /** A null cell is grey. */
  value(column: number, row: number): number | null;
  colour: Axis & { scheme: keyof typeof SCHEMES };
  /** Printed in each cell if there is room. */
  cellLabel?: (value: number) => string;
  marks?: Mark[];
}

const SCHEMES = {
  diverging: (t: number): string => interpolateRdBu(1 - t),
  fromWhite: (t: number): string => (t === 0 ? "#fff" : interpolateBlues(t)),
  sequential: interpolateViridis,
};
/** Odd, so that a diverging scheme has a level for zero. One more stands for null. */
const LEVELS = 63;
const MISSING = "#bdbdbd";
/** More cells than this are stored as a bitmap, which is far smaller than their outlines. */
const MOST_VECTOR_CELLS = 2500;

interface Cells {
  columns: number;
  rows: number;
  /** Indices into the palette, the top row first. */
  levels: Uint8Array;
}

/** Where cells outnumber pixels, each block shows its largest magnitude, so that a thin diagonal survives. */
function cellsOf({ columns, rows, value, colour }: Heatmap, box: Box): Cells {
  const shown = {
    columns: Math.min(columns, Math.ceil(box.right - box.left)),
    rows: Math.min(rows, Math.ceil(box.bottom - box.top)),
  };
  const largest = new Float64Array(shown.columns * shown.rows).fill(Number.NaN);
  for (let row = 0; row < rows; row++) {
    const start = (shown.rows - 1 - Math.floor((row * shown.rows) / rows)) * shown.columns;
    for (let column = 0; column < columns; column++) {
      const cell = value(column, row);
      const at = start + Math.floor((column * shown.columns) / columns);
      if (cell !== null && !(Math.abs(largest[at]) > Math.abs(cell))) largest[at] = cell;
    }
  }
  const level = scaleOf(colour, 0, LEVELS - 1);
  const levels = new Uint8Array(largest.length);
  for (let i = 0; i < levels.length; i++) levels[i] = Number.isNaN(largest[i]) ? LEVELS : Math.round(level(largest[i]));
  return { ...shown, levels };
}

function paint({ columns, rows, levels }: Cells, palette: string[], { left, top, right, bottom }: Box): string {
  const [width, height] = [right - left, bottom - top];
  if (levels.length > MOST_VECTOR_CELLS) {
    const colours = palette.map((colour) => rgb(colour)).map(({ r, g, b }) => [r, g, b]);
    const png = encode({ width: columns, height: rows, data: levels, channels: 1, palette: colours });
    let bytes = "";
    for (const byte of png) bytes += String.fromCharCode(byte);
    const sharp = { "image-rendering": "optimizeSpeed", preserveAspectRatio: "none" };
    return element("image", { x: left, y: top, width, height, ...sharp, href: `data:image/png;base64,${btoa(bytes)}` });
  }
  const outlines = palette.map(() => "");
  for (const [i, level] of levels.entries()) outlines[level] += `M${i % columns} ${Math.floor(i / columns)}h1v1h-1Z`;
  const transform = `translate(${left} ${top}) scale(${width / columns} ${height / rows})`;
  const paths = outlines.map((outline, level) => path(outline, { fill: palette[level], stroke: palette[level] }));
  // A hairline in the cell's own colour closes the seams that PDF viewers leave between cells.
  const hairline = (0.5 / Math.max(width / columns, height / rows)).toPrecision(2);
  return element("g", { transform, "stroke-width": hairline }, paths.join(""));
}

function cellLabels(map: Heatmap, { columns, rows, levels }: Cells, palette: string[], box: Box): string {
  const [width, height] = [(box.right - box.left) / columns, (box.bottom - box.top) / rows];
  if (!map.cellLabel || width < 32 || height < 14) return "";
  let body = "";
  for (const [i, level] of levels.entries()) {
    const [column, row] = [i % columns, rows - 1 - Math.floor(i / columns)];
    const value = map.value(column, row);
    if (value === null) continue;
    const style = { anchor: "middle", size: 10, colour: lab(palette[level]).l < 55 ? "#fff" : undefined } as const;
    body += text(
      map.cellLabel(value),
      box.left + (column + 0.5) * width,
      box.bottom - (row + 0.5) * height + 3.5,
      style,
    );
  }
  return body;
}

function colourBar(axis: Axis, palette: string[], box: Box, titleAt: number): string {
  const levels = Uint8Array.from(range(LEVELS).reverse());
  const scale = scaleOf(axis, box.bottom, box.top);
  let outline = rectangle(box.left, box.top, box.right, box.bottom);
  let labels = yTitle(axis.title, box, titleAt);
  for (const { value, label } of ticksOf(axis, box.bottom - box.top, false)) {
    outline += segment(box.right, scale(value), box.right + (label ? 3 : 1.5), scale(value));
    labels += text(label, box.right + 5, scale(value) + 4, { size: SMALL_FONT_SIZE });
  }
  return paint({ columns: 1, rows: LEVELS, levels }, palette, box) + path(outline, { stroke: INK }) + labels;
}

export function heatmap(map: Heatmap): Drawable {
  return (width) => {
    const palette = [...range(LEVELS).map((level) => SCHEMES[map.colour.scheme](level / (LEVELS - 1))), MISSING];
    const height = Math.round(Math.min(520, 0.68 * width));
    const left = Math.round(30 + widestLabel(ticksOf(map.y, height, false)));
    const right = Math.round(width - 54 - widestLabel(ticksOf(map.colour, height, false)));
    const frame = frameOf({ left, top: 12, right, bottom: 12 + height }, map.x, map.y);
    const { top, bottom, x, y } = frame;
    const cells = cellsOf(map, frame);
    const ticks = [
      ...frame.xTicks.filter(({ label }) => label).map(({ value }) => segment(x(value), bottom, x(value), bottom + 3)),
      ...frame.yTicks.filter(({ label }) => label).map(({ value }) => segment(left, y(value), left - 3, y(value))),
    ];
    const parts = [
      paint(cells, palette, frame),
      cellLabels(map, cells, palette, frame),
      ...(map.marks ?? []).map((mark) => mark.draw(frame)),
      path(rectangle(left, top, right, bottom) + ticks.join(""), { stroke: INK }),
      xLabels(frame, width) + xTitle(map.x.title, frame, bottom + 35, right - left + 60),
      yLabels(frame) + yTitle(map.y.title, frame, 16),
      colourBar(map.colour, palette, { left: right + 10, top, right: right + 22, bottom }, width - 7),
    ];
    return { width, height: bottom + 44, body: parts.join("") };
  };
}
