import { expect, test } from "vitest";
import { bottomLineTest, unfold } from "../src/index.js";
import { fallingBackground, roughness, toyProblem, truth } from "./toy-problems.js";

const tilted = (slope) => truth.map((value, j) => value * (1 + slope * (j - 2)));
const run = async (problem, model) => bottomLineTest(problem, await unfold(problem), model);

/** With as many reco as truth bins and no regularization, unfolding loses nothing. */
function expectEqualChi2({ reconstructed, unfolded, allowance, passed }) {
  expect(reconstructed.chi2).toBeGreaterThan(15);
  expect(Math.abs(unfolded.chi2 - reconstructed.chi2)).toBeLessThan(1.7 * allowance);
  expect(passed).toBe(true);
}

test("residuals of (1, -1) sd at a correlation of 0.9 give chi2 = 20 at both levels", async () => {
  const identity = [
    [1, 0],
    [0, 1],
  ];
  const dataCovariance = [
    [1, 0.9],
    [0.9, 1],
  ];
  const found = await run(
    { data: [101, 99], dataCovariance, response: { truthAxis: "rows", probabilities: identity } },
    [100, 100],
  );
  expect(found.reconstructed.chi2).toBeCloseTo(20, 9);
  expect(found.reconstructed.pValue / Math.exp(-10)).toBeCloseTo(1, 6);
  expectEqualChi2(found);
});

test("the simulation's errors, backgrounds and systematics weaken both levels alike", async () => {
  const counts = fallingBackground(6);
  const plain = toyProblem({ recoBins: 6, weight: 2, background: counts });
  const problem = {
    ...plain,
    backgrounds: [{ name: "b", counts, normUncertainty: 0.1 }],
    systematics: [{ name: "slope", signal: counts.map((_, i) => 0.005 * i) }],
  };
  const found = await run(problem, tilted(0.06));
  expectEqualChi2(found);
  const bare = await run({ ...plain, backgrounds: [{ name: "b", counts }], simulationErrors: false }, tilted(0.06));
  expectEqualChi2(bare);
  expect(found.reconstructed.chi2).toBeLessThan(bare.reconstructed.chi2 / 3);
});

test("a free background of the wrong size counts against no model", async () => {
  const counts = fallingBackground().map((value, i) => value * (1 + (i % 2)));
  const backgrounds = [{ name: "b", counts: counts.map((value) => value / 3), free: true }];
  const { reconstructed, passed } = await run({ ...toyProblem({ background: counts }), backgrounds }, truth);
  expect(reconstructed.ndf).toBe(11);
  expect(reconstructed.chi2).toBeLessThan(0.1);
  expect(passed).toBe(true);
});

test("too strong a regularization fails: it rejects the very spectrum behind the data", async () => {
  const found = await run({ ...toyProblem(), regularization: { plugin: roughness, tauAbs: 3e-5 } });
  expect(found.reconstructed.pValue).toBeGreaterThan(0.99);
  expect(found.unfolded.pValue).toBeLessThan(1e-6);
  expect(found).toMatchObject({ passed: false, warnings: [{ code: "bottom-line" }] });
});

test("refuses a model of another size, and the result of other data", async () => {
  const result = await unfold(toyProblem(), { ess: 50 });
  expect(() => bottomLineTest(toyProblem(), result, [1, 2])).toThrow("model: has 2 bins");
  expect(() => bottomLineTest(toyProblem({ efficiency: 0.5 }), result)).toThrow("is not of this problem");
});
