import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose, diagnoseTable, RandomStream, RankedColumn } from "../src/index.js";

/** Four chains of a unit-variance autoregressive process, whose ESS is n (1 - rho) / (1 + rho). */
function autoregressive(rho, length, transform = (x) => x) {
  const random = new RandomStream(5, rho);
  let x = random.normal();
  return new Float64Array(4 * length).map((_, i) => {
    x = rho * x + Math.sqrt(1 - rho * rho) * random.normal();
    return transform(x, Math.floor(i / length));
  });
}

test.each([0, 0.5, 0.9])("bulk ESS at autocorrelation %d is the closed form's", (rho) => {
  const { bulkEss, rhat } = diagnose(autoregressive(rho, 20_000), 4);
  expect(Math.abs(bulkEss / ((80_000 * (1 - rho)) / (1 + rho)) - 1)).toBeLessThan(0.15);
  expect(rhat).toBeLessThan(1.005);
});

test("a heavy-tailed transformation leaves the ranks' ESS alone", () => {
  const plain = diagnose(autoregressive(0.7, 5000), 4);
  const heavy = diagnose(
    autoregressive(0.7, 5000, (x) => Math.sinh(x)),
    4,
  );
  expect(heavy.ess / plain.ess).toBeCloseTo(1, 1);
});

test("antithetic chains are held to their tails", () => {
  const { ess, bulkEss } = diagnose(autoregressive(-0.9, 5000), 4);
  expect(bulkEss).toBeGreaterThan(20_000);
  expect(ess).toBeLessThan(10_000);
});

test("R-hat sees one chain that is shifted, or wider", () => {
  expect(
    diagnose(
      autoregressive(0, 1000, (x, chain) => x + (chain ? 0 : 0.5)),
      4,
    ).rhat,
  ).toBeGreaterThan(1.01);
  expect(
    diagnose(
      autoregressive(0, 1000, (x, chain) => x * (chain ? 1 : 2)),
      4,
    ).rhat,
  ).toBeGreaterThan(1.01);
});

test("a column's diagnosis does not depend on the columns before it", () => {
  const columns = [0.95, -0.5, 0.3].map((rho) => autoregressive(rho, 301));
  const values = new Float64Array(3 * 4 * 301).map((_, at) => columns[at % 3][Math.floor(at / 3)]);
  const table = diagnoseTable({ chains: 4, length: 301, width: 3, values });
  expect(table.columns).toEqual(columns.map((column) => diagnose(column, 4)));
});

test("chains that never move have not converged", () => {
  expect(diagnose(new Float64Array(400).fill(3), 4)).toMatchObject({ ess: 0, rhat: Infinity });
});

test("quantiles are the order statistics", () => {
  const values = fc.array(fc.double({ min: -1e12, max: 1e12, noNaN: true }), {
    minLength: 1,
    maxLength: 300,
    size: "max",
  });
  const property = fc.property(values, (list) => {
    const sorted = Float64Array.from(list).sort();
    const levels = [0, 0.16, 0.5, 0.5, 0.975, 1];
    const found = new RankedColumn(Float64Array.from(list)).quantiles(levels);
    expect(found.map((x) => x + 0)).toEqual(levels.map((p) => sorted[Math.round(p * (list.length - 1))] + 0));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
