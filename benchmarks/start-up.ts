// What the command adds to Node's own start before any sampling: loading, parsing and validating.
import { CLI, measure, median, printTable, ROOT } from "./measure.js";

const RUNS = 41;
// A regularizer with no tau is the last thing refused before sampling would begin.
const UP_TO_SAMPLING = [CLI, "unfold", "--json", "--threads", "1", "--regularizer", "curvature"];
const CASES: Record<string, string[]> = {
  "node -e 0": ["-e", "0"],
  "JSON file": [...UP_TO_SAMPLING, `${ROOT}test-data/spectra/top-eta.json`],
  "YAML file": [...UP_TO_SAMPLING, `${ROOT}test-data/starter.yaml`],
  "YAML and ROOT files": [...UP_TO_SAMPLING, `${ROOT}test-data/root-example/analysis.yaml`],
};

function cpuMilliseconds(args: string[]): number {
  return 1000 * measure("sh", ["-c", '"$@" || test $? = 2', "sh", process.execPath, ...args]).cpu;
}

// The cases take turns, so that a change in the machine's load falls on all alike.
const rounds = Array.from({ length: RUNS }, () => Object.values(CASES).map(cpuMilliseconds));
const medians = Object.keys(CASES).map((_, index) => median(rounds.map((round) => round[index])));
printTable(
  ["Input", "CPU ms", "Above Node"],
  Object.keys(CASES).map((name, index) => [name, medians[index], medians[index] - medians[0]]),
);
