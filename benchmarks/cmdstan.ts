import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { diagnoseTable } from "@bayesfold/core";
import { describeProblem, type Problem } from "@bayesfold/unfolding";
import { type Measurement, measure, ROOT } from "./measure.js";

const WORK = join(tmpdir(), "bayesfold-cmdstan");
const MODEL = join(WORK, "unfolding");
const SOURCE = join(ROOT, "benchmarks/stan/unfolding.stan");

export const PAPER_SPECTRA: readonly string[] = ["ttbar-mass", "top-pt", "top-eta", "ttbar-eta", "ttbar-pt"];

export function spectrumPath(name: string): string {
  return join(ROOT, "test-data/spectra", `${name}.json`);
}

export function readSpectrum(name: string): Problem {
  return JSON.parse(readFileSync(spectrumPath(name), "utf8"));
}

/** Compiles the model unless that is done already. CmdStan's installation sets CMDSTAN. */
function compile(): void {
  if (existsSync(MODEL) && readFileSync(`${MODEL}.stan`).equals(readFileSync(SOURCE))) return;
  const home = process.env.CMDSTAN;
  if (!home)
    throw new Error("CMDSTAN is not set: run this in an environment with CmdStan, as docs/benchmarks.md shows");
  mkdirSync(WORK, { recursive: true });
  copyFileSync(SOURCE, `${MODEL}.stan`);
  execFileSync("make", ["-C", home, "STANCFLAGS=--O1", "STAN_CPP_OPTIMS=true", "STAN_NO_RANGE_CHECKS=true", MODEL]);
}

/** The Stan model's data, for a problem with plain counts and relative systematics. */
function stanData(problem: Problem, curvatureStrength: number): Record<string, unknown> {
  const { inputs } = describeProblem(problem);
  const { backgrounds = [], systematics = [] } = problem;
  const perRecoBin = <T>(value: (bin: number) => T): T[] => inputs.data.map((_, bin) => value(bin));
  const shift = (given: number | ArrayLike<number> | undefined, bin: number): number =>
    typeof given === "object" ? given[bin] : (given ?? 0);
  return {
    recoBins: inputs.data.length,
    truthBins: inputs.efficiency.length,
    backgrounds: backgrounds.length,
    systematics: systematics.length,
    observed: inputs.data,
    folding: inputs.response.map(({ first, values }, i) =>
      inputs.efficiency.map((_, j) => (values[j - first] ?? 0) / inputs.acceptance[i]),
    ),
    expectedSize: inputs.simulatedTruth?.map((value) => Math.max(value, 1)),
    background: perRecoBin((i) => inputs.backgrounds.map(({ counts }) => counts[i])),
    normUncertainty: backgrounds.map(({ normUncertainty }) => normUncertainty),
    signalShift: perRecoBin((i) => systematics.map(({ signal }) => shift(signal, i))),
    backgroundShift: backgrounds.map(({ name }) =>
      perRecoBin((i) => systematics.map((one) => shift(one.backgrounds?.[name], i))),
    ),
    curvatureStrength,
  };
}

export interface StanOptions {
  metric: "diag_e" | "dense_e";
  draws: number;
  warmUp?: number;
  /** tauAbs of the curvature regularizer. */
  tauAbs?: number;
  seed?: number;
}

export interface StanRun extends Measurement {
  /** Of the worst truth bin, by the estimator that Bayesfold applies to itself. */
  ess: number;
  mean: number[];
}

/** One chain of NUTS, timed as a whole process. */
export function runStan(
  problem: Problem,
  { metric, draws, warmUp = 1000, tauAbs = 0, seed = 1 }: StanOptions,
): StanRun {
  compile();
  const [data, output] = ["data.json", "draws.csv"].map((name) => join(WORK, `${process.pid}-${name}`));
  writeFileSync(data, JSON.stringify(stanData(problem, tauAbs)));
  const run = measure(MODEL, [
    ...["sample", `num_warmup=${warmUp}`, `num_samples=${draws}`, "algorithm=hmc", `metric=${metric}`],
    ...["init=0.1", "data", `file=${data}`, "random", `seed=${seed}`, "output", `file=${output}`, "refresh=0"],
  ]);
  const [header, ...rows] = readFileSync(output, "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
  const first = header.split(",").indexOf("truth.1");
  const width = header.split(",").length - first;
  const values = new Float64Array(rows.flatMap((row) => row.split(",").slice(first).map(Number)));
  const mean = Array.from(
    { length: width },
    (_, j) => rows.reduce((total, _row, i) => total + values[i * width + j], 0) / draws,
  );
  return { ...run, ess: diagnoseTable({ chains: 1, length: draws, width, values }).ess, mean };
}

/** CmdStan is credited with the better of its diagonal and dense metrics. */
export function runBestStan(
  problem: Problem,
  options: Omit<StanOptions, "metric">,
): StanRun & Pick<StanOptions, "metric"> {
  const [diagonal, dense] = (["diag_e", "dense_e"] as const).map((metric) => ({
    ...runStan(problem, { ...options, metric }),
    metric,
  }));
  return diagonal.ess / diagonal.cpu > dense.ess / dense.cpu ? diagonal : dense;
}
