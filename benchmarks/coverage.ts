// Pulls and coverage over toys: npx tsx benchmarks/coverage.ts [simulation] [templates] [regularization]
import { sum } from "@bayesfold/core";
import { registerBuiltInRegularizers } from "@bayesfold/regularizers";
import { type Problem, type Regularization, runToys, type ToysResult } from "@bayesfold/unfolding";
import { readSpectrum } from "./cmdstan.js";
import { printTable } from "./measure.js";
import { decimal, percent } from "./toy-figures.js";

type Row = (string | number)[];

/** The spectrum's migrations with no fakes and 90% efficiency, and data as large as the simulation. */
function efficient({ response }: Problem): Problem {
  const migrations = response.migrations as number[][];
  const truth = migrations[0].map((_, j) => Math.round(sum(migrations.map((row) => row[j])) / 0.9));
  return { data: migrations.map(sum), response: { truthAxis: "columns", migrations, truth } };
}

/** Data and a simulation of the same size, both fluctuating. */
async function simulation(): Promise<void> {
  const topEta = readSpectrum("top-eta");
  const rows: Row[] = [];
  for (const [name, problem] of Object.entries({ "top-eta": topEta, "90% efficiency": efficient(topEta) })) {
    for (const simulationErrors of [true, false]) {
      const { average, total } = await runToys({ ...problem, simulationErrors }, { count: 500 });
      const widths = [decimal(average.pullWidth, 3), decimal(total.pullWidth)];
      rows.push([name, `${simulationErrors}`, ...widths, percent(average.coverage68), percent(average.coverage95)]);
    }
  }
  printTable(["Response", "simulationErrors", "Pull width, bins", "Pull width, total", "In 68.3%", "In 95%"], rows);
}

/** A floating background whose template is simulated with events of a given weight, in 36 reco and 12 truth bins. */
async function templates(): Promise<void> {
  const { backgrounds = [], ...problem } = readSpectrum("systematics");
  const rows: Row[] = [];
  for (const weight of [0.1, 1, 10]) {
    const values = backgrounds[0].counts as number[];
    const noisy = { ...backgrounds[0], counts: { values, variances: values.map((value) => weight * value) } };
    const fixed = backgrounds.slice(1).map(({ name, counts }) => ({ name, counts }));
    const given = { ...problem, systematics: [], simulationErrors: true, backgrounds: [noisy, ...fixed] };
    const { total, warnings } = await runToys(given, { count: 300 });
    const warned = warnings.some(({ code }) => code === "noisy-template");
    rows.push([weight, decimal(total.pullMean), decimal(total.pullWidth), percent(total.coverage68), `${warned}`]);
  }
  printTable(["Event weight", "Pull mean, total", "Pull width, total", "In 68.3%", "Warned"], rows);
}

function worstBin({ bins }: ToysResult, measure: "bySd" | "byTotalUncertainty"): number {
  return 100 * Math.min(...bins.map((bin) => bin?.[measure]?.coverage68.value ?? 1));
}

/** Curvature with tau chosen for each toy, on a truth that is tilted against the simulation and has a bump. */
async function regularization(): Promise<void> {
  registerBuiltInRegularizers();
  const rows: Row[] = [];
  for (const name of ["top-pt", "ttbar-mass"]) {
    const problem = { ...readSpectrum(name), simulationErrors: true };
    const smooth = problem.closureTruth as number[];
    const truth = smooth.map((value, j) => value * (1 + 0.2 * Math.exp(-0.5 * ((j - smooth.length / 3) / 1.5) ** 2)));
    for (const on of ["ratio", "counts"] as const) {
      const regularization: Regularization = { name: "curvature", tau: "auto", on };
      const result = await runToys({ ...problem, regularization }, { count: 100, truth, tilt: 0.2 });
      const { bySd, byTotalUncertainty = bySd } = result.average;
      rows.push([
        ...[name, on, percent(bySd.coverage68), worstBin(result, "bySd")],
        ...[percent(byTotalUncertainty.coverage68), worstBin(result, "byTotalUncertainty")],
      ]);
    }
  }
  printTable(["Spectrum", "On", "68.3% by sd", "Worst bin", "68.3% by total uncertainty", "Worst bin"], rows);
}

const named = process.argv.slice(2);
for (const [name, study] of Object.entries({ simulation, templates, regularization })) {
  if (named.length > 0 && !named.includes(name)) continue;
  console.log(`\n${name}`);
  await study();
}
