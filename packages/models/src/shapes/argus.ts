import erfcx from "@stdlib/math-base-special-erfcx";
import type { ShapePlugin } from "../shape-plugin.js";
import { PiecewisePolynomial } from "./piecewise-polynomial.js";

// The density is x sqrt(k) exp(-c k) with c = chi^2 / 2. In k, a bin's integral is that of
//   endpoint^2 / 2 * sqrt(k) exp(-c k)          for k = 1 - (x / endpoint)^2,
//   endpoint^2 * (1 - k) sqrt(k) exp(-c k)      for k = 1 - x / endpoint,
// which are incomplete gamma functions of t = c k, of orders 3/2 and 5/2.

const HALF_ROOT_PI = Math.sqrt(Math.PI) / 2;
/** Up to this t, areas are measured from the endpoint, which also holds at chi = 0; beyond it, from infinity. */
const NEAR_LIMIT = 8;

/** t^-order gamma(order, t) = exp(-t) sum_j t^j / (order (order + 1) ... (order + j)) */
function scaledGamma(order: number): PiecewisePolynomial {
  const series = (t: number): number => {
    let total = 0;
    for (let j = 0, term = 1 / order; total + term > total; term *= t / (order + ++j)) total += term;
    return Math.exp(-t) * total;
  };
  return new PiecewisePolynomial(series, NEAR_LIMIT, 16);
}

const THREE_HALVES = scaledGamma(1.5);
const FIVE_HALVES = scaledGamma(2.5);

/** The area from the endpoint to k. */
function areaUpTo(k: number, c: number, isLinear: boolean): number {
  return k * Math.sqrt(k) * (THREE_HALVES.at(c * k) - (isLinear ? k * FIVE_HALVES.at(c * k) : 0));
}

/** The area from k to infinity, times c^(3/2) exp(logScale). */
function areaBeyond(k: number, c: number, isLinear: boolean, logScale: number): number {
  const t = c * k;
  const root = Math.sqrt(t);
  const threeHalves = root + HALF_ROOT_PI * erfcx(root);
  return Math.exp(logScale - t) * (isLinear ? threeHalves - (1.5 * threeHalves + t * root) / c : threeHalves);
}

/** Takes the difference from the endpoint first, which keeps the digits of a small k. */
function kAt(x: number, endpoint: number, isLinear: boolean): number {
  const gap = Math.min(Math.max((endpoint - x) / endpoint, 0), 1);
  return isLinear ? gap : gap * (2 - gap);
}

/** `logScale` keeps the shape from underflowing when the endpoint is far above the range. */
function argusShape(name: string, description: string, isLinear: boolean): ShapePlugin {
  return {
    kind: "shape",
    name,
    description,
    role: "background",
    parameters: [
      { name: "endpoint", description: "the kinematic limit x0", min: 0 },
      { name: "chi", description: "curvature; RooFit's c is -chi^2 / 2", min: 0 },
    ],
    density({ endpoint, chi }, [, upper]) {
      const c = (chi * chi) / 2;
      const logScale = c * kAt(upper, endpoint, isLinear);
      return (x) => {
        const k = kAt(x, endpoint, isLinear);
        return Math.max(x, 0) * Math.sqrt(k) * Math.exp(logScale - c * k);
      };
    },
    integrals({ endpoint, chi }, edges, out) {
      const c = (chi * chi) / 2;
      const jacobian = endpoint * endpoint * (isLinear ? 1 : 0.5);
      let i = out.length - 1;
      let near = kAt(edges[i + 1], endpoint, isLinear);
      const logScale = c * near;

      const nearScale = jacobian * Math.exp(logScale);
      for (let area = logScale > NEAR_LIMIT ? 0 : areaUpTo(near, c, isLinear); i >= 0; i--) {
        const far = kAt(edges[i], endpoint, isLinear);
        if (c * far > NEAR_LIMIT) break;
        const next = areaUpTo(far, c, isLinear);
        out[i] = nearScale * (next - area);
        area = next;
        near = far;
      }
      const tailScale = jacobian / (c * Math.sqrt(c));
      for (let area = areaBeyond(near, c, isLinear, logScale); i >= 0; i--) {
        const next = areaBeyond(kAt(edges[i], endpoint, isLinear), c, isLinear, logScale);
        out[i] = tailScale * (area - next);
        area = next;
      }
    },
  };
}

export const argus: ShapePlugin = argusShape("argus", "The ARGUS background, with k = 1 - (x / x0)^2", false);
export const argusLinear: ShapePlugin = argusShape("argus-linear", "The ARGUS form with k = 1 - x / x0", true);
