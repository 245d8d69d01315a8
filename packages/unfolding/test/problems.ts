import { expect } from "vitest";

export const diagonal = (size, efficiency) =>
  Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => (i === j ? efficiency : 0)));

export const transpose = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));

/** Counts seen through a diagonal response. */
export const counting = (data, efficiency = 1) => ({
  data,
  response: { probabilities: diagonal(data.length, efficiency), truthAxis: "columns" },
});

/** A falling spectrum, smeared over neighbouring bins, with data equal to the rounded expectation. */
export function smeared(size, events = 2000) {
  const truth = Array.from({ length: size }, (_, j) => Math.round(events * (0.2 + Math.exp((-3 * j) / size))));
  const share = (i, j) => [0.5, 0.125][Math.abs(i - j)] ?? 0;
  const migrations = truth.map((_, i) => truth.map((value, j) => Math.round(10 * value * share(i, j))));
  return {
    data: migrations.map((row) => Math.round(row.reduce((a, b) => a + b) / 10)),
    response: { migrations, truthAxis: "columns", truth: truth.map((value) => 10 * value) },
    simulationErrors: false,
    closureTruth: truth,
  };
}

/** A quadratic penalty with a closed-form posterior, written as a user would. */
export const ridge = {
  kind: "regularizer",
  name: "ridge",
  create: ({ active }) => ({
    value: (truth) => truth.reduce((sum, value, j) => sum + (active[j] ? value * value : 0), 0),
    gradient: (truth, out) => out.set(truth.map((value, j) => (active[j] ? 2 * value : 0))),
    logNormalizer: (tauAbs) => (-active.length / 2) * Math.log(tauAbs),
  }),
};

/** Means and sds within five Monte Carlo errors. */
export function expectMoments(found, mean, sd, ess = found.diagnostics.ess) {
  for (const [j, wanted] of mean.entries()) {
    expect(Math.abs(found.mean[j] - wanted) / sd[j], `mean ${j}`).toBeLessThan(5 / Math.sqrt(ess));
    expect(Math.abs(found.sd[j] / sd[j] - 1), `sd ${j}`).toBeLessThan(6 / Math.sqrt(ess));
  }
}

export const codes = ({ warnings }) => warnings.map(({ code }) => code);
