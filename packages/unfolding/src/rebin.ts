import { InputError } from "@bayesfold/core";
import { type BinMap, binMap, edgesPerAxis, type Rebinning } from "./bin-map.js";
import {
  mergeNumbers,
  mergeResponse,
  mergeShifts,
  mergeSpectrum,
  mergeTable,
  scaleTruthBins,
  withVariances,
} from "./merge-bins.js";
import type { Edges, Numbers, Problem, Response, Systematic, Variation } from "./problem.js";

/**
 * The problem in coarser bins or over a narrower range, as if its histograms had been filled that way: simulated
 * events cut off in reco become misses, and those cut off in truth become fakes.
 * `regularization.bins`, and a bound given as one number, refer to the new bins.
 */
export function rebin(problem: Problem, rebinning: { truth?: Rebinning; reco?: Rebinning }): Problem {
  const { data, dataCovariance, closureTruth, bounds, regularization } = problem;
  const truth = binMap("truth", truthAxes(problem), rebinning.truth, "rebin.truth");
  const reco = binMap("reco", recoAxes(problem), rebinning.reco, "rebin.reco");
  const mergeBound = (bound: number | Numbers | undefined): number | Numbers | undefined =>
    typeof bound === "object" ? mergeNumbers(bound, truth, "bounds") : bound;
  const merged = {
    ...mergeResponses(problem, truth, reco),
    truthEdges: truth.edges,
    recoEdges: reco.edges,
    data: mergeSpectrum(data, reco, "data"),
    dataCovariance: dataCovariance && mergeTable(dataCovariance, reco, reco, "dataCovariance").cells,
    backgrounds: problem.backgrounds?.map((background, index) => ({
      ...background,
      counts: mergeSpectrum(background.counts, reco, `backgrounds[${index}].counts`),
    })),
    closureTruth: closureTruth && mergeSpectrum(closureTruth, truth, "closureTruth"),
    bounds: bounds && { lower: mergeBound(bounds.lower), upper: mergeBound(bounds.upper) },
    regularization: regularization?.reference
      ? { ...regularization, reference: mergeSpectrum(regularization.reference, truth, "regularization.reference") }
      : regularization,
  };
  const signal = expectedSignal(problem);
  const systematics = merged.systematics?.map((systematic, index) =>
    mergeRecoShifts(systematic, problem, signal, reco, `systematics[${index}]`),
  );
  return { ...merged, systematics };
}

/**
 * Merges the reco bins of a response that is finer than the data, onto the problem's `recoEdges`.
 * With `overflow` the data's last bin is open-ended, and takes all of the response above its lower edge.
 */
export function matchResponseToData(problem: Problem, responseEdges: Edges, overflow: boolean = false): Problem {
  const field = "response.recoEdges";
  if (!problem.recoEdges) throw new InputError("needs the data's edges too; give `recoEdges`", field);
  const fine = edgesPerAxis(responseEdges, 0);
  if (overflow && fine.length > 1) throw new InputError("works on one axis only", "response.recoOverflow");
  const coarse = recoAxes(problem).map((edges) => (overflow ? edges.with(-1, fine[0][fine[0].length - 1]) : edges));
  return mergeResponses(problem, binMap("truth", truthAxes(problem)), binMap("reco", fine, coarse, field));
}

function truthAxes({ truthEdges, response }: Problem): number[][] {
  const matrix = withVariances(response.migrations ?? response.probabilities ?? []).values;
  if (matrix.length === 0) throw new InputError("needs `migrations` or `probabilities`", "response");
  return edgesPerAxis(truthEdges, response.truthAxis === "rows" ? matrix.length : matrix[0].length);
}

function recoAxes({ recoEdges, data }: Problem): number[][] {
  return edgesPerAxis(recoEdges, withVariances(data).values.length);
}

function mapVariations(systematic: Systematic, change: (variation: Variation, side: string) => Variation): Systematic {
  const { up, down } = systematic;
  return { ...systematic, up: up && change(up, "up"), down: down && change(down, "down") };
}

/** A varied response is completed from the nominal one first, since its cut-off cells change its misses and fakes. */
function mergeResponses(problem: Problem, truth: BinMap, reco: BinMap): Problem {
  const response = mergeResponse(problem.response, truth, reco, "response");
  const systematics = problem.systematics?.map((systematic, index) =>
    mapVariations(systematic, (variation, side) => {
      if (!variation.response) return variation;
      const varied: Response = { ...problem.response, ...variation.response };
      return { ...variation, response: mergeResponse(varied, truth, reco, `systematics[${index}].${side}.response`) };
    }),
  );
  return { ...problem, response, systematics };
}

function mapByName<T, U>(
  byName: Record<string, T> | undefined,
  change: (value: T, name: string) => U,
): Record<string, U> | undefined {
  return byName && Object.fromEntries(Object.entries(byName).map(([name, value]) => [name, change(value, name)]));
}

function mergeRecoShifts(
  systematic: Systematic,
  problem: Problem,
  signal: Numbers,
  reco: BinMap,
  field: string,
): Systematic {
  const backgrounds = mapByName(systematic.backgrounds, (shifts, name) => {
    const background = problem.backgrounds?.find((candidate) => candidate.name === name);
    if (!background) return shifts; // Validation names the unknown background.
    return mergeShifts(shifts, withVariances(background.counts).values, reco, `${field}.backgrounds.${name}`);
  });
  const varied = mapVariations(systematic, (variation, side) => ({
    ...variation,
    backgrounds: mapByName(variation.backgrounds, (counts, name) =>
      mergeSpectrum(counts, reco, `${field}.${side}.backgrounds.${name}`),
    ),
  }));
  const shifts = systematic.signal && mergeShifts(systematic.signal, signal, reco, `${field}.signal`);
  return { ...varied, signal: shifts, backgrounds };
}

/** The signal's shape over the old reco bins: the simulation's if it has one, else data minus backgrounds. */
function expectedSignal({ response, data, backgrounds = [] }: Problem): Numbers {
  if (response.reco) return withVariances(response.reco).values;
  const counts = Array.from(withVariances(data).values);
  const generated = response.truth && withVariances(response.truth).values;
  const events = response.migrations
    ? withVariances(response.migrations).values
    : generated && scaleTruthBins(response, response.probabilities ?? [], (bin) => generated[bin]);
  if (!events) {
    const spectra = backgrounds.map(({ counts }) => withVariances(counts).values);
    return counts.map((count, bin) => Math.max(0, count - total(spectra.map((spectrum) => spectrum[bin]))));
  }
  const fakes = (response.fakes ?? []).map((spectrum) => withVariances(spectrum).values);
  return counts.map((_, bin) => {
    const matched = response.truthAxis === "rows" ? Array.from(events, (row) => row[bin]) : Array.from(events[bin]);
    return total(matched) + total(fakes.map((spectrum) => spectrum[bin]));
  });
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
