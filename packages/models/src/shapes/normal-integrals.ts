import erfcx from "@stdlib/math-base-special-erfcx";
import type { Range } from "../shape-plugin.js";
import { PiecewisePolynomial } from "./piecewise-polynomial.js";

const ROOT_HALF_PI = Math.sqrt(Math.PI / 2);

/**
 * How many sigma the mean lies outside the range. Peaks are scaled to 1 at that point, so that they do not underflow
 * however far away the mean is.
 */
export function distanceToRange(mean: number, sigma: number, [lower, upper]: Range): number {
  return Math.max(0, lower - mean, mean - upper) / sigma;
}

export function rangeOf(edges: Float64Array): Range {
  return [edges[0], edges[edges.length - 1]];
}

/** The integral of exp(logScale - k^2 / 2) from k >= 0 outwards. */
function tailArea(k: number, logScale: number): number {
  const exponent = logScale - 0.5 * k * k;
  return exponent < -745 ? 0 : ROOT_HALF_PI * Math.exp(exponent) * erfcx(k * Math.SQRT1_2);
}

const UNSCALED_TAIL = new PiecewisePolynomial((k) => tailArea(k, 0), 24, 64);

/**
 * Adds to each bin the integral of exp(logScale - k^2 / 2) dx over its part with k = (x - mean) / sigma from `from`
 * to `to`. Differences are taken between areas of the nearer tail, which keeps their digits far from the mean.
 */
export function addNormalIntegrals(
  edges: Float64Array,
  mean: number,
  sigma: number,
  logScale: number,
  out: Float64Array,
  from = -Infinity,
  to = Infinity,
): void {
  const scale = Math.exp(logScale);
  const inverseSigma = 1 / sigma;
  let low = 0;
  let lowArea = 0;
  for (let i = 0; i <= out.length && (i === 0 || low < to); i++) {
    const high = Math.min(Math.max((edges[i] - mean) * inverseSigma, from), to);
    if (i > 0 && high === low) continue;
    const k = Math.abs(high);
    const highArea = k < UNSCALED_TAIL.limit ? scale * UNSCALED_TAIL.at(k) : tailArea(k, logScale);
    const holdsMean = low < 0 && high > 0;
    if (i > 0)
      out[i - 1] += sigma * (holdsMean ? 2 * ROOT_HALF_PI * scale - lowArea - highArea : Math.abs(highArea - lowArea));
    low = high;
    lowArea = highArea;
  }
}
