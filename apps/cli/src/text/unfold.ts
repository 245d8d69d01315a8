import { formatMeasurement, formatSignificant, formatToError, sum } from "@bayesfold/core";
import type { NuisanceSummary, Quantity, SpectrumSummary, UnfoldResult } from "@bayesfold/unfolding";
import { formatTable, joinSections } from "../text-table.js";
import { binTable, type Column, describeModel, describeResponse, describeTerms, roundedColumn } from "./spectrum.js";

const SHOWN_SOURCES = 7;
const SHOWN_NUISANCES = 15;
/** Rounding to this error gives two decimals, whether a constraint is 0.99 or 1.01. */
const ANY_PRIOR_SD = 0.5;
const QUANTITY_TITLES: Record<Quantity, string> = {
  differential: "Events per unit of bin size",
  normalised: "Normalised spectrum, per unit of bin size",
  "cross-section": "Cross-section",
  "differential-cross-section": "Cross-section per unit of bin size",
};

export function unfoldText(result: UnfoldResult): string {
  const { inputs, settings, total } = result;
  return joinSections([
    [
      inputs.title,
      `Model: ${describeModel(settings)}`,
      `Response: ${describeResponse(inputs)}`,
      `Regularization: ${describeStrength(result)}`,
    ]
      .filter(Boolean)
      .join("\n"),
    `${spectrumTable(result)}\nTotal: ${formatMeasurement(total.mean, total.sd)}`,
    ...Object.entries(result.derived ?? {}).map(([quantity, summary]) =>
      derivedTable(result, quantity as Quantity, summary),
    ),
    result.breakdown.length > 1 && breakdownTable(result),
    result.nuisances.length > 0 && nuisanceTable(result),
    checks(result),
  ]);
}

function describeStrength({ settings, tau, tauAbs, tauChoice }: UnfoldResult): string {
  if (!settings.regularizer) return "none";
  const absolute = `tauAbs = ${formatSignificant(tauAbs)}`;
  const strength = tau === null ? absolute : `tau = ${formatSignificant(tau, 4)} (${absolute})`;
  return `${describeTerms(settings.regularizer)}, ${strength}${tauChoice ? `, chosen by ${tauChoice.criterion}` : ""}`;
}

function summaryColumns({ mean, sd, interval68 }: SpectrumSummary): Column[] {
  const [[, low], [, high]] = [interval68.low, interval68.high].map((limit) => roundedColumn("", limit, sd));
  return [
    roundedColumn("mean", mean, sd),
    roundedColumn("sd", sd, sd),
    ["68% interval", (bin) => `${low(bin)} to ${high(bin)}`],
  ];
}

function spectrumTable(result: UnfoldResult): string {
  const { inputs, mean, sd, bias, totalUncertainty } = result;
  const columns = summaryColumns(result);
  if (bias && totalUncertainty)
    columns.push(roundedColumn("bias", bias, sd), roundedColumn("with bias", totalUncertainty, sd));
  const truth = inputs.closureTruth?.values;
  if (truth) {
    const pull = (bin: number): string => formatToError(((mean[bin] ?? 0) - truth[bin]) / (sd[bin] ?? 0), 1);
    columns.push(roundedColumn("truth", truth, sd), ["pull", pull]);
  }
  return binTable(inputs, mean, columns);
}

function derivedTable({ inputs }: UnfoldResult, quantity: Quantity, summary: SpectrumSummary): string {
  const unit = quantity.endsWith("cross-section") && inputs.luminosity?.unit;
  return `${QUANTITY_TITLES[quantity]}${unit ? `, in ${unit}` : ""}\n${binTable(inputs, summary.mean, summaryColumns(summary))}`;
}

/** The largest sources get a column each, and the rest share one. */
function breakdownTable({ inputs, mean, sd, breakdown }: UnfoldResult): string {
  const share = (part: (typeof breakdown)[number]): number =>
    sum(part.sd.map((value, bin) => ((value ?? 0) / (sd[bin] || 1)) ** 2));
  const ranked = breakdown.map((part) => ({ part, share: share(part) })).sort((a, b) => b.share - a.share);
  const rest = ranked.length > SHOWN_SOURCES ? ranked.slice(SHOWN_SOURCES - 1).map(({ part }) => part) : [];
  const percent = (value: number | null, bin: number): string => {
    const scale = 100 / Math.abs(mean[bin] ?? 1);
    return formatToError((value ?? 0) * scale, (sd[bin] ?? 0) * scale);
  };
  const columns = breakdown
    .filter((part) => !rest.includes(part))
    .map(({ source, sd }): Column => [source, (bin) => percent(sd[bin], bin)]);
  if (rest.length > 0)
    columns.push([`${rest.length} others`, (bin) => percent(Math.hypot(...rest.map(({ sd }) => sd[bin] ?? 0)), bin)]);
  columns.push(["total", (bin) => percent(sd[bin], bin)]);
  return `Uncertainty by source, in percent of the mean\n${binTable(inputs, mean, columns)}`;
}

function nuisanceTable({ nuisances, total }: UnfoldResult): string {
  const row = ({ name, kind, mean, sd, impactOnTotal }: NuisanceSummary): string[] => [
    kind === "free-normalisation" ? `${name} (a factor)` : name,
    ...[mean, sd].map((value) => formatToError(value, Math.min(sd, ANY_PRIOR_SD))),
    formatToError(impactOnTotal, total.sd / 10),
  ];
  const shown = nuisances.toSorted((a, b) => a.rank - b.rank).slice(0, SHOWN_NUISANCES);
  const table = formatTable([["name", "pull", "sd", "impact on total"], ...shown.map(row)]);
  const omitted =
    nuisances.length > shown.length
      ? `\n... and ${nuisances.length - shown.length} more, which --json and --out list`
      : "";
  return `Nuisance parameters in prior sd, by impact on the spectrum\n${table}${omitted}`;
}

function checks({ refolded, closure, diagnostics, converged, seed }: UnfoldResult): string {
  const { ess, rhat } = diagnostics;
  const fit = refolded.pValue < 0.001 ? "< 0.001" : `= ${formatSignificant(refolded.pValue, 2)}`;
  const full =
    closure?.chi2Full == null ? "" : `; with the full covariance, chi2 = ${formatSignificant(closure.chi2Full)}`;
  return [
    `Fit to the data: posterior-predictive p ${fit}`,
    ...(closure ? [`Closure: chi2/ndf = ${formatSignificant(closure.chi2PerNdf)}${full}`] : []),
    `${converged ? "Converged" : "NOT CONVERGED"}: ${Math.floor(ess)} effective draws in the worst bin, R-hat ${rhat.toFixed(3)}, seed ${seed}`,
  ].join("\n");
}
