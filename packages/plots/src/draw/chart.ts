import { type Axis, type Range, rangeOf, ticksOf } from "./axis.js";
import { border, frameOf, widestLabel, xLabels, xTitle, yLabels, yTitle } from "./frame.js";
import { column, grid, legend } from "./layout.js";
import type { Mark, Values } from "./marks.js";
import type { Drawable } from "./markup.js";
import { text } from "./text.js";

export interface Panel {
  /** Without a range the axis holds every mark; `fromZero` then starts it at 0 unless a value is negative. */
  y: Partial<Axis> & { fromZero?: boolean };
  marks: Mark[];
  /** As a fraction of a main panel's. */
  height?: number;
}

/** Panels one above another that share their x axis. */
export interface Chart {
  x: Axis;
  panels: Panel[];
}

/** The height of a ratio or pull panel. */
export const LOWER_PANEL = 0.36;
const PANEL_GAP = 12;

export function automaticRange({ y, marks }: Panel): Range {
  const values = marks.flatMap(({ extent }) => extent);
  const fromZero = y.fromZero && !y.log;
  const [low, high] = rangeOf(fromZero ? [0, ...values] : values, y.log);
  return [fromZero && values.every((value) => (value ?? 0) >= 0) ? 0 : low, high];
}

/**
 * A logarithmic range that holds every positive one of the `main` values. Below the least of those it follows
 * the `lesser` ones for at most a factor of 30, and error bars that reach towards zero for a factor of 3.
 */
export function logRange(main: Values, lesser: Values, marks: readonly Mark[]): Range {
  const [least] = rangeOf(main, true, 0);
  const floor = Math.max(least / 30, Math.min(least / 3, rangeOf([least, ...lesser], true, 0)[0]));
  const values = marks.flatMap(({ extent }) => extent);
  return rangeOf(
    values.map((value) => (value === null ? null : Math.max(floor, value))),
    true,
  );
}

function framed({ x, panels }: Chart, mainHeight: number, heading?: string): { left: number; draw: Drawable } {
  const axes = panels.map((panel) => ({ ...panel.y, range: panel.y.range ?? automaticRange(panel) }));
  const heights = panels.map(({ height = 1 }) => Math.round(height * mainHeight));
  const labelWidth = Math.max(...axes.map((axis, i) => widestLabel(ticksOf(axis, heights[i], false))));
  // Room for a usual label even if none needs it, so that the frames of neighbouring figures line up.
  const left = axes.some(({ title }) => title)
    ? 30 + Math.max(34, labelWidth)
    : 12 + (labelWidth && Math.max(34, labelWidth));
  const draw: Drawable = (width) => {
    let top = heading ? 22 : 8;
    let body = text(heading ?? "", left, 16, { maxWidth: width - left - 4, size: 12 });
    for (const [i, { marks }] of panels.entries()) {
      const frame = frameOf({ left, top, right: width - 12, bottom: top + heights[i] }, x, axes[i]);
      body += marks.map((mark) => mark.draw(frame)).join("");
      body += border(frame) + yLabels(frame) + yTitle(axes[i].title, frame, 16);
      if (i === panels.length - 1)
        body += xLabels(frame, width) + xTitle(x.title, frame, frame.bottom + 35, width - left);
      top = frame.bottom + PANEL_GAP;
    }
    return { width, height: top + (x.title ? 32 : 10), body };
  };
  return { left, draw };
}

function marksOf({ panels }: Chart): Mark[] {
  return panels.flatMap(({ marks }) => marks);
}

/** A chart that fills a figure, under its legend. */
export function chart(spec: Chart): Drawable {
  return (width) => {
    const { left, draw } = framed(spec, Math.min(340, Math.max(230, 0.44 * width)));
    return column(legend(marksOf(spec), width < 480 ? 10 : left), draw)(width);
  };
}

/** Small charts, each with a heading, under one legend. */
export function chartGrid(charts: readonly [string, Chart][], minWidth: number, height: number): Drawable {
  const cells = charts.map(([heading, spec]) => framed(spec, height, heading).draw);
  return column(legend(charts.flatMap(([, spec]) => marksOf(spec))), grid(cells, minWidth));
}
