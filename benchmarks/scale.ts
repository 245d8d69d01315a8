// Time and memory at the usual size and beyond, by the library and the command: npx tsx benchmarks/scale.ts [PATTERN]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { curvature } from "@bayesfold/regularizers";
import { type Problem, runToys, scanTau, unfold } from "@bayesfold/unfolding";
import { generatedProblem } from "./generated-problem.js";
import { bayesfoldWithMemory, printTable } from "./measure.js";

interface Job {
  args: string[];
  run(problem: Problem): Promise<unknown>;
}

const UNFOLD: Job = { args: ["unfold"], run: unfold };

function scan(points: number): Job {
  const taus = Array.from({ length: points }, (_, k) => (k === 0 ? 0 : 1e5 ** ((k - 1) / (points - 2))));
  return {
    args: ["scan", "--regularizer=curvature", `--taus=${taus}`],
    run: (problem: Problem): Promise<unknown> => scanTau(problem, { regularizers: [curvature], taus }),
  };
}

function toys(count: number): Job {
  return {
    args: ["toys", `--toys=${count}`],
    run: (problem: Problem): Promise<unknown> => runToys(problem, { count }),
  };
}

const CASES: [name: string, job: Job, bins: number, systematics?: number][] = [
  ["unfold, 30 bins", UNFOLD, 30],
  ["unfold, 100 bins", UNFOLD, 100],
  ["unfold, 500 bins", UNFOLD, 500],
  ["unfold, 1,000 bins", UNFOLD, 1000],
  ["unfold, 30 bins, 30 systematics", UNFOLD, 30, 30],
  ["unfold, 30 bins, 300 systematics", UNFOLD, 30, 300],
  ["unfold, 1,000 bins, 300 systematics", UNFOLD, 1000, 300],
  ["scan, 30 bins, 68 points", scan(68), 30],
  ["scan, 30 bins, 680 points", scan(680), 30],
  ["scan, 300 bins, 68 points", scan(68), 300],
  ["toys, 30 bins, 100 toys", toys(100), 30],
  ["toys, 30 bins, 1,000 toys", toys(1000), 30],
];

const folder = mkdtempSync(join(tmpdir(), "bayesfold-scale-"));
const file = join(folder, "problem.json");
const rows: (string | number)[][] = [];
for (const [name, { args, run }, bins, systematics] of CASES) {
  if (!name.match(process.argv[2] ?? "")) continue;
  const problem = generatedProblem(bins, systematics);
  writeFileSync(file, JSON.stringify(problem));
  const { cpu, wall, megabytes, status } = bayesfoldWithMemory(...args, file);
  if (status !== 0) throw new Error(`${name} did not converge`);
  const start = performance.now();
  await run(problem);
  rows.push([name, (performance.now() - start) / 1000, wall, cpu, megabytes]);
}
rmSync(folder, { recursive: true });
printTable(["Job", "Library, s", "Command, wall s", "Command, CPU s", "Command, MB"], rows);
