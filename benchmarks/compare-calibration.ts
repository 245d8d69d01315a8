// Whether the quoted error of ln Z matches its scatter over seeds. A NAME.expected.json beside a file gives the
// values to hold it to; without one, the mean over the seeds stands in.
// Usage: npx tsx benchmarks/compare-calibration.ts [FILE...]
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { runCompare } from "@bayesfold/analysis";
import { sum } from "@bayesfold/core";
import type { CompareResult, ModelResult } from "@bayesfold/models";
import { BUNDLED_COMPARISON, readComparison } from "./comparison-file.js";
import { printTable } from "./measure.js";

const SEEDS = 30;
const mean = (values: number[]): number => sum(values) / values.length;

function expectedValues(path: string): Pick<ModelResult, "name" | "logEvidence">[] {
  const file = path.replace(/\.\w+$/, ".expected.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).evidences : [];
}

async function calibrate(path: string): Promise<(string | number)[]> {
  const analysis = await readComparison(path);
  const results: CompareResult[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) results.push(await runCompare(analysis, { seed }));
  const models = results[0].models.map(({ name }, index) => {
    const runs = results.map((result) => result.models[index]);
    const centre = mean(runs.map(({ logEvidence }) => logEvidence));
    const expected = expectedValues(path).find((model) => model.name === name)?.logEvidence ?? centre;
    return {
      variance: sum(runs.map((run) => ((run.logEvidence - centre) / run.logEvidenceError) ** 2)) / (SEEDS - 1),
      bias: Math.abs(centre - expected),
      worst: Math.max(...runs.map(({ logEvidence }) => Math.abs(logEvidence - expected))),
    };
  });
  return [
    basename(path),
    Math.sqrt(mean(models.map(({ variance }) => variance))),
    Math.max(...models.map(({ bias }) => bias)).toFixed(3),
    Math.max(...models.map(({ worst }) => worst)).toFixed(3),
    results.filter(({ converged }) => !converged).length,
  ];
}

const rows: (string | number)[][] = [];
for (const path of process.argv.length > 2 ? process.argv.slice(2) : [BUNDLED_COMPARISON])
  rows.push(await calibrate(path));
printTable(["File", "Scatter / quoted error", "Largest mean offset", "Worst run", "Not converged"], rows);
