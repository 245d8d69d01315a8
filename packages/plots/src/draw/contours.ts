import { blur2 } from "d3-array";
import { contours } from "d3-contour";
import { type Range, rangeOf } from "./axis.js";
import { LIGHT_BLUE, MID_BLUE } from "./colours.js";
import { filled, type Mark } from "./marks.js";
import { polyline } from "./markup.js";

const CELLS = 32;
const REGIONS = [
  { mass: 0.95, colour: LIGHT_BLUE },
  { mass: 0.68, colour: MID_BLUE },
];

/** The range of the draws, less the few farthest, which would squeeze a long-tailed posterior into a corner. */
export function drawRange(draws: readonly number[]): Range {
  const sorted = Float64Array.from(draws).sort();
  const dropped = Math.floor(0.002 * sorted.length);
  const [low, high] = rangeOf([sorted[dropped], sorted[sorted.length - 1 - dropped]], false, 0.04);
  // The margin stops at the last draw, so that no contour crosses a bound of the posterior.
  const [least, most] = rangeOf([sorted[0], sorted[sorted.length - 1]], false, 0);
  return [Math.max(least, low), Math.min(most, high)];
}

/**
 * The densest regions that hold 68% and 95% of the draws. Their shape comes from a smoothed histogram, but
 * each level is a quantile of that density at the draws themselves, so smoothing does not change the mass inside.
 */
export function credibleRegions(xs: readonly number[], ys: readonly number[], xRange: Range, yRange: Range): Mark[] {
  const cellOf = (value: number, [low, high]: Range): number => Math.floor((CELLS * (value - low)) / (high - low));
  const density = new Array<number>(CELLS * CELLS).fill(0);
  const cells = xs.map((x, i) => {
    const [column, row] = [cellOf(x, xRange), cellOf(ys[i], yRange)];
    return Math.min(column, row) >= 0 && Math.max(column, row) < CELLS ? row * CELLS + column : -1;
  });
  for (const cell of cells) if (cell >= 0) density[cell]++;
  blur2({ data: density, width: CELLS }, Math.min(1.5, 3.2 * xs.length ** -0.2));
  const atDraws = Float64Array.from(cells, (cell) => (cell < 0 ? 0 : density[cell])).sort();
  const valueAt = (position: number, [low, high]: Range): number => low + (position / CELLS) * (high - low);
  return REGIONS.map(({ mass, colour }) => {
    const level = Math.max(1e-9, atDraws[Math.floor((1 - mass) * atDraws.length)]);
    const rings = contours().size([CELLS, CELLS]).contour(density, level).coordinates.flat();
    return filled({ label: `${100 * mass}% of the posterior`, colour }, [], ({ x, y }) =>
      rings
        .map((ring) => `${polyline(ring.map(([a, b]) => [x(valueAt(a, xRange)), y(valueAt(b, yRange))]))}Z`)
        .join(""),
    );
  });
}
