import { formatSignificant, sum } from "@bayesfold/core";
import type { BinValues, ResolvedInputs, ResolvedPoint, ScanCurve, ScanResult } from "@bayesfold/unfolding";
import { formatParagraph, formatTable, joinSections } from "../text-table.js";
import { binTable, describeModel, describeResponse, describeTerms, roundedColumn } from "./spectrum.js";

const TAU_DIGITS = 4;

/** The mean over the measured bins of `values` in percent of the spectrum. */
function meanPercent(values: BinValues, { mean }: ResolvedPoint): number {
  const shares = mean.flatMap((value, bin) => (value ? Math.abs((values[bin] ?? 0) / value) : []));
  return (100 * sum(shares)) / shares.length;
}

/** A column is shown if any point has a number for it. */
const POINT_COLUMNS: [heading: string, value: (point: ResolvedPoint) => number | undefined, decimals?: number][] = [
  ["sd %", (point) => meanPercent(point.sd, point), 2],
  ["bias %", (point) => meanPercent(point.bias, point), 2],
  ["deviance", (point) => point.meanDeviance, 1],
  ["global corr", (point) => point.meanGlobalCorrelation, 3],
  ["ln marginal", (point) => point.logMarginalLikelihood, 1],
  ["chi2/ndf", (point) => point.chi2PerNdf, 2],
  ["chi num", (point) => point.chiNum],
  ["chi denom", (point) => point.chiDenom],
  ["ess", (point) => point.ess, 0],
];

export function scanText({ inputs, settings, curves }: ScanResult): string {
  const heading = [inputs.title, `Model: ${describeModel(settings)}`, `Response: ${describeResponse(inputs)}`];
  return joinSections([heading.filter(Boolean).join("\n"), ...curves.map((curve) => curveText(curve, inputs))]);
}

function curveText(curve: ScanCurve, inputs: ResolvedInputs): string {
  const { terms, method, tauUnit, minimum } = curve;
  const heading = `Scan of ${describeTerms(terms)}, by ${method} sampling; tauAbs = ${formatSignificant(tauUnit)} x tau`;
  return joinSections([
    `${heading}\n${pointTable(curve)}`,
    minimum && formatParagraph(`${minimum.kind}. ${minimum.meaning}`, "Minimum of chi2/ndf: "),
    curve.choices.length > 0 && choiceTable(curve),
    chosenSpectrum(curve, inputs),
  ]);
}

function pointTable({ points, chosen }: ScanCurve): string {
  const columns = POINT_COLUMNS.filter(([, value]) =>
    points.some((point) => point.resolved && value(point) !== undefined),
  );
  const rows = points.map((point) => {
    const tau = formatSignificant(point.tau, TAU_DIGITS);
    if (!point.resolved) return [tau, "unresolved"];
    const cells = columns.map(([, value, decimals]) => {
      const number = value(point);
      if (number === undefined || !Number.isFinite(number)) return "-";
      return decimals === undefined ? formatSignificant(number) : number.toFixed(decimals);
    });
    return [tau, ...cells, point.tau === chosen?.tau ? "<- chosen" : ""];
  });
  return formatTable([["tau", ...columns.map(([heading]) => heading)], ...rows], 0);
}

function choiceTable({ choices, chosen }: ScanCurve): string {
  const rows = choices.map(({ criterion, tau, atRangeEnd }) => [
    criterion,
    formatSignificant(tau, TAU_DIGITS),
    [criterion === chosen?.criterion && "chosen", atRangeEnd && "at the end of the range"].filter(Boolean).join(", "),
  ]);
  return formatTable([["criterion", "tau"], ...rows], 3);
}

function chosenSpectrum({ points, chosen }: ScanCurve, inputs: ResolvedInputs): string | undefined {
  const point = points.find(({ tau }) => tau === chosen?.tau);
  if (!point?.resolved) return undefined;
  const { mean, sd, bias, totalUncertainty } = point;
  const shown = Object.entries({ mean, sd, bias, "with bias": totalUncertainty });
  const table = binTable(
    inputs,
    mean,
    shown.map(([heading, values]) => roundedColumn(heading, values, sd)),
  );
  return `Spectrum at tau = ${formatSignificant(point.tau, TAU_DIGITS)}\n${table}`;
}
