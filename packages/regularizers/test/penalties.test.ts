import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInRegularizers, curvature, derivative, entropy } from "../src/index.js";

function create(plugin, axes, change = {}) {
  const size = axes.reduce((product, edges) => product * (edges.length - 1), 1);
  const context = {
    axes: axes.map((edges) => Float64Array.from(edges)),
    active: new Array(size).fill(true),
    on: "counts",
    options: {},
  };
  return plugin.create({ ...context, reference: new Float64Array(size).fill(1), ...change });
}

const penaltyOf = (plugin, axes, truth, change?) => create(plugin, axes, change).value(Float64Array.from(truth));

describe("values worked by hand", () => {
  test("curvature", () => {
    expect(penaltyOf(curvature, [[0, 1, 2, 3, 4]], [1, 4, 9, 20])).toBe(2 ** 2 + 6 ** 2);
    expect(penaltyOf(curvature, [[0, 1, 2, 3, 4]], [1, 4, 9, 20], { active: [false, true, true, true] })).toBe(36);
  });

  test("curvature never runs across a row's end, and acts along each axis", () => {
    expect(
      penaltyOf(
        curvature,
        [
          [0, 1, 2, 3],
          [0, 1, 2],
        ],
        [100, 100, 100, 10, 10, 10],
      ),
    ).toBe(0);
    expect(
      penaltyOf(
        curvature,
        [
          [0, 1, 2],
          [0, 1, 2, 3],
        ],
        [0, 0, 1, 2, 0, 0],
      ),
    ).toBe(4 + 16);
    expect(
      penaltyOf(
        curvature,
        [
          [0, 1],
          [0, 1, 2],
          [0, 1, 2, 3],
        ],
        [0, 0, 1, 2, 0, 0],
      ),
    ).toBe(20);
  });

  test("entropy", () => {
    expect(penaltyOf(entropy, [[0, 1, 2, 3]], [7, 0, 7])).toBeCloseTo(-Math.LN2, 12);
  });

  test("derivative, which takes the density once", () => {
    // Densities 2, 5 and 4 at centres 0.5, 2 and 5: slopes 2 and -1/3.
    expect(penaltyOf(derivative, [[0, 1, 3, 7]], [2, 10, 16])).toBeCloseTo(7 / 5, 12);
    expect(penaltyOf(derivative, [[0, 1, 3, 7]], [2, 5, 4], { on: "density" })).toBeCloseTo(7 / 5, 12);
  });
});

test.each(builtInRegularizers.map((plugin) => [plugin.name, plugin]))(
  "the gradient of %s is the slope of its value",
  (_, plugin) => {
    const twelve = (item) => fc.array(item, { minLength: 12, maxLength: 12 });
    const property = fc.property(twelve(fc.integer({ min: 1, max: 999 })), twelve(fc.boolean()), (counts, mask) => {
      const regularizer = create(
        plugin,
        [
          [0, 1, 3, 4, 9],
          [0, 2, 3, 7],
        ],
        { active: mask.map((on, j) => on || j % 2 === 1) },
      );
      const truth = Float64Array.from(counts, (count, j) => count + Math.sqrt(j + 2) / 4);
      const gradient = truth.map(() => Number.NaN);
      regularizer.gradient(truth, gradient);
      for (const [j, slope] of gradient.entries()) {
        const at = (step) => regularizer.value(truth.with(j, truth[j] + step));
        expect(Math.abs((at(1e-5) - at(-1e-5)) / 2e-5 - slope)).toBeLessThan(
          1e-3 * Math.abs(slope) + 1e-9 * (1 + at(0) ** 2) ** 0.5,
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  },
);

describe("normalisers", () => {
  test("curvature's falls with the rank of its matrix", () => {
    const slope = (axes) => create(curvature, axes).logNormalizer(Math.E);
    expect(slope([[0, 1, 2, 3, 4, 5]])).toBe(-3 / 2);
    expect(
      slope([
        [0, 1, 2, 3],
        [0, 1, 2, 3],
      ]),
    ).toBe(-5 / 2);
  });

  test("entropy's follows a direct integral over three bins", () => {
    const integral = (tauAbs) => {
      const n = 400;
      let total = 0;
      for (let a = 1 / 3; a < n; a++) {
        for (let b = 1 / 3; a + b < n; b++)
          total += Math.exp(-tauAbs * [a, b, n - a - b].reduce((sum, k) => sum + (k / n) * Math.log(k / n), 0));
      }
      return Math.log(total);
    };
    const { logNormalizer } = create(entropy, [[0, 1, 2, 3]]);
    for (const tauAbs of [0, 3, 30]) {
      expect(Math.abs(logNormalizer(tauAbs) - logNormalizer(300) - integral(tauAbs) + integral(300))).toBeLessThan(
        0.06,
      );
    }
  });
});
