// Coverage of each way to choose tau, in toys whose truth differs from the simulation's:
// npx tsx benchmarks/tau-choice.ts [TOYS]
import { RandomStream, sum } from "@bayesfold/core";
import { curvature } from "@bayesfold/regularizers";
import { describeProblem, type Problem, type ResolvedPoint, scanTau, TAU_CRITERIA } from "@bayesfold/unfolding";
import { PAPER_SPECTRA, readSpectrum } from "./cmdstan.js";
import { printTable } from "./measure.js";

const TOYS = Number(process.argv[2] ?? 200);
const VIEWS = ["counts", "ratio"] as const;
const SCAN = { ess: 400, regularizers: VIEWS.map((on) => ({ plugin: curvature, on })) };

/** A 20% tilt and a 10% wave across the spectrum. */
function reshape(simulated: number[]): number[] {
  return simulated.map((value, j) => {
    const x = (2 * j) / (simulated.length - 1) - 1;
    return value * (1 + 0.2 * x + 0.1 * Math.cos(Math.PI * x));
  });
}

/** Per method: the worst bin's coverage by sd and by the total uncertainty, and the latter's size relative to tau = 0. */
async function study(name: string): Promise<Map<string, string>> {
  const problem: Problem = { ...readSpectrum(name), closureTruth: undefined };
  const { inputs } = describeProblem(problem);
  const truth = reshape(inputs.simulatedTruth as number[]);
  const expected = inputs.response.map(
    ({ first, values }, i) => sum(values.map((p, k) => p * truth[first + k])) / inputs.acceptance[i],
  );
  // The closure minimum depends on the simulation alone, so it is found once.
  const closure = await scanTau(
    { ...problem, regularization: { choose: "closure" } },
    { regularizers: SCAN.regularizers },
  );

  const chosen = new Map<string, ResolvedPoint[]>();
  const keep = (method: string, point: ResolvedPoint): unknown =>
    chosen.set(method, [...(chosen.get(method) ?? []), point]);
  for (let toy = 0; toy < TOYS; toy++) {
    const random = new RandomStream("tau choice", name, toy);
    const { curves } = await scanTau(
      { ...problem, data: expected.map((mu) => random.poisson(mu)) },
      { ...SCAN, seed: toy },
    );
    keep("none (tau = 0)", curves[0].points[0] as ResolvedPoint);
    for (const [k, { points, choices }] of curves.entries()) {
      for (const criterion of TAU_CRITERIA) {
        const { tau } =
          (criterion === "closure" ? closure.curves[k].choices : choices).find((one) => one.criterion === criterion) ??
          {};
        keep(`${criterion} on ${VIEWS[k]}`, points.find((point) => point.tau === tau) as ResolvedPoint);
      }
    }
  }

  const free = chosen.get("none (tau = 0)") as ResolvedPoint[];
  const cells = [...chosen].map(([method, points]): [string, string] => {
    const average = (value: (point: ResolvedPoint, toy: number) => number): number => sum(points.map(value)) / TOYS;
    const worst = (error: "sd" | "totalUncertainty"): number =>
      Math.round(
        100 *
          Math.min(
            ...truth.map((value, j) =>
              average((point) => Number(Math.abs(Number(point.mean[j]) - value) < Number(point[error][j]))),
            ),
          ),
      );
    const size =
      sum(truth.map((_, j) => average((point, toy) => Number(point.totalUncertainty[j]) / Number(free[toy].sd[j])))) /
      truth.length;
    return [method, `${worst("sd")} / ${worst("totalUncertainty")} / ${size.toFixed(2)}`];
  });
  return new Map(cells);
}

const studies: Map<string, string>[] = [];
for (const name of PAPER_SPECTRA) studies.push(await study(name));
printTable(
  ["Method", ...PAPER_SPECTRA],
  [...studies[0].keys()].map((method) => [method, ...studies.map((cells) => cells.get(method) ?? "")]),
);
