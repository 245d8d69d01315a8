import { expect, test } from "vitest";
import { effectiveSize, RandomStream, ReweightingPool } from "../src/index.js";

// With S gamma-distributed of shape 10 at strength 0, Z(t) / Z(0) = (1 + t)^-10 and the mean of S is 10 / (1 + t).
function runsAt(strengths, inefficiency = 1) {
  const random = new RandomStream(7);
  return strengths.map((strength) => ({
    strength,
    inefficiency,
    penalty: new Float64Array(4000).map(() => random.gamma(10) / (1 + strength)),
  }));
}

test("pooled runs give the free energy and the mean between them", () => {
  const pool = new ReweightingPool(runsAt([0, 1, 3, 7, 15]));
  for (const strength of [0.4, 2, 11]) {
    const { shares, ess, freeEnergy } = pool.weigh(strength);
    const mean = pool.groups.reduce((sum, { penalty }, g) => sum + penalty * shares[g], 0);
    expect(Math.abs(freeEnergy - 10 * Math.log1p(strength))).toBeLessThan(0.25);
    expect(Math.abs(mean * (1 + strength) - 10)).toBeLessThan(5 * Math.sqrt(10 / ess));
    expect(ess).toBeGreaterThan(4000);
  }
});

test("the effective size allows for weights and for autocorrelation", () => {
  // Reweighting one run to strength t keeps ((1 + 2 t) / (1 + t)^2)^10 of it.
  const { ess } = new ReweightingPool(runsAt([0], 2)).weigh(0.2);
  expect(ess / (2000 * (1.4 / 1.44) ** 10)).toBeCloseTo(1, 1);
});

test("scaling all weights leaves the effective size alone", () => {
  const weights = Float64Array.of(1, 2, 3, 0.5);
  expect(effectiveSize(weights.map((weight) => 0.75 * weight))).toBeCloseTo(effectiveSize(weights), 12);
  expect(effectiveSize(weights)).toBeCloseTo(6.5 ** 2 / 14.25, 12);
});
