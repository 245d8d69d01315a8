import { formatMeasurement, formatSignificant, formatToError } from "@bayesfold/core";
import type { Calibration, Coverage, ToyEstimate, ToyStatistics, ToysResult } from "@bayesfold/unfolding";
import { formatTable, joinSections } from "../text-table.js";
import { binTable, type Column, describeModel, describeTerms } from "./spectrum.js";

type Figure<Row> = [heading: string, cell: (row: Row) => string];

const TRUTHS = {
  simulation: "the simulated truth, scaled to the data",
  closureTruth: "the closure truth",
  given: "as given",
};

const percent = ({ value, error }: ToyEstimate): string => `${(100 * value).toFixed(1)} ± ${(100 * error).toFixed(1)}`;
const decimal = ({ value, error }: ToyEstimate): string => `${value.toFixed(2)} ± ${error.toFixed(2)}`;

const IN_EVENTS: Figure<ToyStatistics>[] = [
  ["truth", ({ truth, meanSd }) => formatToError(truth, meanSd)],
  ["sd", ({ meanSd }) => formatToError(meanSd, meanSd)],
  ["bias", ({ bias }) => formatMeasurement(bias.value, bias.error)],
];

function coverageFigures(prefix: string, pick: (row: Calibration) => Coverage): Figure<Calibration>[] {
  return [
    [`${prefix}68.3%`, (row) => percent(pick(row).coverage68)],
    [`${prefix}95%`, (row) => percent(pick(row).coverage95)],
  ];
}

const CALIBRATION: Figure<Calibration>[] = [
  ["pull width", ({ pullWidth }) => decimal(pullWidth)],
  ...coverageFigures("in ", (row) => row),
];

const WITH_BIAS: Figure<Calibration>[] = [
  ...coverageFigures("by sd, ", (row) => row.bySd),
  ...coverageFigures("with bias, ", (row) => row.byTotalUncertainty ?? row.bySd),
];

/** A table of the bins, and one of their average and the sums. */
function tables(result: ToysResult, inEvents: Figure<ToyStatistics>[], calibration: Figure<Calibration>[]): string {
  const { inputs, bins, average, total, sums } = result;
  const figures: Figure<ToyStatistics>[] = [...inEvents, ...calibration];
  const columns = figures.map(([heading, cell]): Column => [heading, (bin) => cell(bins[bin] as ToyStatistics)]);
  const truths = bins.map((bin) => bin?.truth ?? null);
  const summary = formatTable([
    ["", ...figures.map(([heading]) => heading)],
    ["average bin", ...inEvents.map(() => ""), ...calibration.map(([, cell]) => cell(average))],
    ...[...sums, { name: "total", ...total }].map((row) => [row.name, ...figures.map(([, cell]) => cell(row))]),
  ]);
  return joinSections([binTable(inputs, truths, columns), summary]);
}

function describeStrength({ settings: { regularizer, tau, tauAbs }, chosenTau }: ToysResult): string {
  if (!regularizer) return "none";
  const terms = describeTerms(regularizer);
  if (!chosenTau) return `${terms}, ${tau === undefined ? `tauAbs = ${tauAbs}` : `tau = ${tau}`}`;
  const [median, low, high] = [chosenTau.median, chosenTau.low, chosenTau.high].map((at) => formatSignificant(at));
  return `${terms}, tau chosen per toy: median ${median}, 68% from ${low} to ${high}`;
}

export function toysText(result: ToysResult): string {
  const { inputs, settings, average, unconverged, failed, seed } = result;
  const { toys, replicas, fluctuate, truth, tilt } = settings;
  const header = [
    inputs.title,
    `Model: ${describeModel(settings)}`,
    `Regularization: ${describeStrength(result)}`,
    `Toys: ${toys}${replicas ? " stored replicas" : ""}${fluctuate.length > 0 ? `, fluctuating ${fluctuate.join(", ")}` : ""}`,
    `Truth: ${TRUTHS[truth]}${tilt === 0 ? "" : `, tilted by ${tilt}`}`,
  ];
  return joinSections([
    header.filter(Boolean).join("\n"),
    `Bias in events, and the percentage of toys whose central interval holds the truth\n${tables(result, IN_EVENTS, CALIBRATION)}`,
    average.byTotalUncertainty &&
      `Coverage of the mean ± sd, and of the mean ± the uncertainty with the estimated bias\n${tables(result, [], WITH_BIAS)}`,
    `${toys - unconverged.length - failed.length} of ${toys} toys converged to ${settings.ess} effective draws, seed ${seed}`,
  ]);
}
