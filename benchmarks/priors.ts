// Bias and coverage of three priors on sparse-tail: npx tsx benchmarks/priors.ts [TOYS]
import { sum } from "@bayesfold/core";
import { type Problem, type RegularizerPlugin, runToys, type ToyStatistics } from "@bayesfold/unfolding";
import { readSpectrum } from "./cmdstan.js";
import { printTable } from "./measure.js";

/** Flat in the K fractions and in the total N is N^-(K - 1) in the bins, so S = (K - 1) ln N at tauAbs = 1. */
const shapeAndTotal: RegularizerPlugin = {
  kind: "regularizer",
  name: "shape-and-total",
  create: () => ({
    value: (truth: Float64Array): number => (truth.length - 1) * Math.log(sum(truth)),
    gradient(truth: Float64Array, out: Float64Array): void {
      out.fill((truth.length - 1) / sum(truth));
    },
    hessian(): void {},
  }),
};

const PRIORS: Record<string, Partial<Problem>> = {
  flat: {},
  jeffreys: { prior: "jeffreys" },
  "shape and total": { regularization: { plugin: shapeAndTotal, tauAbs: 1 } },
};
const SUMS: [number, number][] = [
  [9, 16],
  [13, 16],
];

const count = Number(process.argv[2] ?? 1000);
const studies: (ToyStatistics & { name: string })[][] = [];
for (const prior of Object.values(PRIORS)) {
  const problem = { ...readSpectrum("sparse-tail"), ...prior };
  const { bins, sums, total, unconverged } = await runToys(problem, { count, sums: SUMS, fluctuate: ["data"] });
  if (unconverged.length > 0) console.log(`${unconverged.length} toys did not converge`);
  const named = bins.map((bin, j) => ({ ...(bin as ToyStatistics), name: `bin ${j + 1}` }));
  studies.push([...named, ...sums, { ...total, name: "total" }]);
}

const describe = ({ bias, coverage68, coverage95 }: ToyStatistics): string[] => [
  `${bias.value.toFixed(1)} ± ${bias.error.toFixed(1)}`,
  `${Math.round(100 * coverage68.value)}, ${Math.round(100 * coverage95.value)}`,
];
printTable(
  ["", "Truth", ...Object.keys(PRIORS).flatMap((name) => [`Bias, ${name}`, "In 68%, 95%"])],
  studies[0].map(({ name, truth }, row) => [name, truth, ...studies.flatMap((study) => describe(study[row]))]),
);
