// The 68-point scan by combined sampling, by full sampling and by 68 CmdStan runs: npx tsx benchmarks/scan.ts
import type { ResolvedPoint, ScanResult } from "@bayesfold/unfolding";
import { PAPER_SPECTRA, readSpectrum, runBestStan, runStan, spectrumPath } from "./cmdstan.js";
import { bayesfold, printTable } from "./measure.js";

const ESS = 2000;

interface TimedScan {
  cpu: number;
  draws: number;
  points: ResolvedPoint[];
}

function scan(name: string, regularizer: string, method: string): TimedScan {
  const { cpu, stdout } = bayesfold(
    "scan",
    spectrumPath(name),
    `--regularizer=${regularizer}`,
    `--method=${method}`,
    "--threads=1",
    "--json",
  );
  const [{ draws, points }] = (JSON.parse(stdout) as ScanResult).curves;
  return { cpu, draws, points: points.filter((point) => point.resolved) };
}

/** The largest difference of a mean between two scans, in their combined Monte Carlo errors. */
function disagreement(a: TimedScan, b: TimedScan): number {
  if (a.points.length !== 68 || b.points.length !== 68) return Infinity;
  const pulls = a.points.flatMap(({ mean, mcError }, k) =>
    mean.map(
      (value, j) =>
        (Number(value) - Number(b.points[k].mean[j])) / Math.hypot(Number(mcError[j]), Number(b.points[k].mcError[j])),
    ),
  );
  return Math.max(...pulls.map(Math.abs));
}

/** At each point, a trial run finds CmdStan's better metric and the draws it needs; only the second run is counted. */
function stanSeconds(name: string, points: ResolvedPoint[]): number {
  const problem = readSpectrum(name);
  return points.reduce((total, { tauAbs }) => {
    const trial = runBestStan(problem, { draws: ESS, tauAbs });
    return total + runStan(problem, { metric: trial.metric, draws: Math.ceil((ESS * ESS) / trial.ess), tauAbs }).cpu;
  }, 0);
}

printTable(
  [
    "Spectrum",
    "Combined, s",
    "Full, s",
    "CmdStan, s",
    "CmdStan / combined",
    "Full / combined",
    "Draws, full / combined",
    "Worst pull, curvature",
    "Worst pull, entropy",
  ],
  PAPER_SPECTRA.map((name) => {
    const [combined, full] = ["combined", "full"].map((method) => scan(name, "curvature", method));
    const stan = stanSeconds(name, combined.points);
    const entropy = disagreement(scan(name, "entropy", "combined"), scan(name, "entropy", "full"));
    return [
      name,
      combined.cpu,
      full.cpu,
      stan,
      stan / combined.cpu,
      full.cpu / combined.cpu,
      full.draws / combined.draws,
      disagreement(combined, full),
      entropy,
    ];
  }),
);
console.log();
printTable(
  ["Spectrum", "Regularizer", "Combined, s", "Points resolved", "Largest resolved tau"],
  [...PAPER_SPECTRA.map((name) => [name, "derivative"]), ["large", "curvature"]].map(([name, regularizer]) => {
    const { cpu, points } = scan(name, regularizer, "combined");
    return [name, regularizer, cpu, points.length, points[points.length - 1].tau];
  }),
);
