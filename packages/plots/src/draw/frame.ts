import { max } from "d3-array";
import { type Axis, type Range, type Scale, scaleOf, type Tick, ticksOf } from "./axis.js";
import { INK } from "./colours.js";
import { path, rectangle, segment } from "./markup.js";
import { SMALL_FONT_SIZE, text, textWidth } from "./text.js";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A plotting area with its axes laid out. */
export interface Frame extends Box {
  x: Scale;
  y: Scale;
  yRange: Range;
  xTicks: Tick[];
  yTicks: Tick[];
}

export function frameOf(box: Box, x: Axis, y: Axis, slantedLabels: boolean = false): Frame {
  return {
    ...box,
    x: scaleOf(x, box.left, box.right),
    y: scaleOf(y, box.bottom, box.top),
    yRange: y.range,
    xTicks: ticksOf(x, box.right - box.left, !slantedLabels),
    yTicks: ticksOf(y, box.bottom - box.top, false),
  };
}

export function widestLabel(ticks: readonly { label: string }[]): number {
  return max(ticks, ({ label }) => textWidth(label, SMALL_FONT_SIZE)) ?? 0;
}

/** The box, with ticks pointing inwards on all four sides. */
export function border({ left, top, right, bottom, x, y, xTicks, yTicks }: Frame): string {
  const major = Math.min(right - left, bottom - top) < 120 ? 4 : 6;
  let outline = rectangle(left, top, right, bottom);
  for (const { value, label } of xTicks) {
    const [at, size] = [x(value), label ? major : major / 2];
    outline += segment(at, bottom, at, bottom - size) + segment(at, top, at, top + size);
  }
  for (const { value, label } of yTicks) {
    const [at, size] = [y(value), label ? major : major / 2];
    outline += segment(left, at, left + size, at) + segment(right, at, right - size, at);
  }
  return path(outline, { stroke: INK });
}

/** Labels under the frame. One that would pass 0 on the left, or `limit` on the right, moves in. */
export function xLabels({ x, xTicks, bottom }: Frame, limit: number): string {
  const labels = xTicks.map(({ value, label }) => {
    const half = textWidth(label, SMALL_FONT_SIZE) / 2;
    const at = Math.max(half + 2, Math.min(x(value), limit - half - 2));
    return text(label, at, bottom + 16, { anchor: "middle", size: SMALL_FONT_SIZE });
  });
  return labels.join("");
}

export function yLabels({ y, yTicks, left }: Frame): string {
  const labels = yTicks.map(({ value, label }) =>
    text(label, left - 5, y(value) + 4, { anchor: "end", size: SMALL_FONT_SIZE }),
  );
  return labels.join("");
}

export function xTitle(title: string | undefined, { left, right }: Box, y: number, maxWidth: number): string {
  return text(title ?? "", (left + right) / 2, y, { anchor: "middle", maxWidth });
}

export function yTitle(title: string | undefined, { top, bottom }: Box, x: number): string {
  return text(title ?? "", x, (top + bottom) / 2, { anchor: "middle", angle: 90, maxWidth: bottom - top + 14 });
}
