import type { ResolvedPoint, ScanCurve } from "@bayesfold/unfolding";
import { type Axis, rangeOf, spansDecades } from "../draw/axis.js";
import { type Chart, logRange, type Panel } from "../draw/chart.js";
import { BLUE, DASHED, INK, LIGHT_BLUE, LIGHT_GREY } from "../draw/colours.js";
import {
  band,
  line,
  type Mark,
  plusMinus,
  points,
  type Style,
  type Values,
  verticalBands,
  verticalRules,
} from "../draw/marks.js";
import { type RegularizerScan, tauLabel } from "./regularizer-scan.js";

export type Reading = (point: ResolvedPoint) => number | null | undefined;

/** A curve of so few points shows where they are. */
const MOST_MARKED_POINTS = 15;

function tausOf({ points }: ScanCurve): number[] {
  return points.map(({ tau }) => tau);
}

/** Unresolved points are gaps. */
export function along({ points }: ScanCurve, read: Reading): Values {
  return points.map((point) => (point.resolved ? (read(point) ?? null) : null));
}

/** One quantity against tau: a line, over hollow points from full sampling if both methods ran. */
export function series(
  { curve, full }: RegularizerScan,
  read: Reading,
  style: Style = {},
  readError?: Reading,
): Mark[] {
  const [taus, values] = [tausOf(curve), along(curve, read)];
  const { colour = BLUE, label = full && "Combined sampling" } = style;
  const marks: Mark[] = [];
  if (readError) {
    marks.push(
      band(taus, plusMinus(values, along(curve, readError)), { colour: LIGHT_BLUE, label: "Monte Carlo error" }),
    );
  }
  if (full) {
    const sampled = along(full, read);
    const errors = readError && plusMinus(sampled, along(full, readError));
    marks.push(points(tausOf(full), sampled, { hollow: true, radius: 2.4, errors, label: "Full sampling" }));
  }
  marks.push(line(taus, values, { ...style, colour, label, thickness: 1.8 }));
  return taus.length > MOST_MARKED_POINTS ? marks : [...marks, points(taus, values, { colour, radius: 2 })];
}

/** A panel whose axis turns logarithmic if its values are positive and span decades. */
export function tauPanel(title: string, marks: Mark[], height?: number): Panel {
  const values = marks.filter(({ label }) => label !== "Monte Carlo error").flatMap(({ extent }) => extent);
  const log = spansDecades(values, 30) && values.every((value) => value === null || value > 0);
  return { y: { title, log, range: log ? logRange(values, [], marks) : undefined }, marks, height };
}

export function tauRule(
  tau: number | null | undefined,
  name: string,
  style: Style = { colour: INK, dash: DASHED },
): Mark[] {
  return typeof tau === "number"
    ? [verticalRules([tau], { thickness: 1.2, ...style, label: `${name}: ${tauLabel(tau)}` })]
    : [];
}

/** Grey stripes from halfway to the point before each unresolved one to halfway to the point after it. */
function unresolvedMarks({ points }: ScanCurve): Mark[] {
  const spans = points.flatMap(({ resolved, tau }, i): [number, number][] => {
    const [before, after] = [points[i - 1]?.tau ?? 0, points[i + 1]?.tau ?? Infinity];
    return resolved
      ? []
      : [[before > 0 ? Math.sqrt(before * tau) : tau / 1.2, tau > 0 ? Math.sqrt(tau * after) : after / 1.2]];
  });
  return spans.length > 0 ? [verticalBands(spans, { colour: LIGHT_GREY, label: "Unresolved" })] : [];
}

export function tauChart({ curve }: RegularizerScan, panels: Panel[]): Chart {
  const taus = tausOf(curve);
  const x: Axis = {
    title: "Regularization strength τ",
    log: true,
    withZero: taus.includes(0),
    range: rangeOf(taus, true, 0.02),
  };
  const unresolved = unresolvedMarks(curve);
  return { x, panels: panels.map((panel) => ({ ...panel, marks: [...unresolved, ...panel.marks] })) };
}
