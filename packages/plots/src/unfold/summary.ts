import type { Quantity, SpectrumSummary, UnfoldResult } from "@bayesfold/unfolding";
import { median, sort, sum } from "d3-array";
import { type Binning, reciprocal, times, truthBinning } from "../binning.js";
import {
  counted,
  type Fact,
  interval,
  measurement,
  pValue,
  rounded,
  type Summary,
  significant,
  type Table,
  tableOf,
} from "../report/summary.js";
import { CRITERION_NAMES } from "../scan/regularizer-scan.js";
import { type BinColumn, binTable, meanColumn } from "./bin-table.js";
import { mainSources } from "./breakdown.js";
import { isFree } from "./nuisances.js";
import { describeRegularization, problemFacts } from "./settings.js";
import { derivedTotal, QUANTITY_NAMES, quantityTitle } from "./spectra.js";

function posteriorColumns({ mean, sd, interval68 }: SpectrumSummary): BinColumn[] {
  return [
    meanColumn(mean, sd),
    ["68% interval", (bin) => interval(interval68.low[bin], interval68.high[bin], sd[bin])],
  ];
}

function spectrumTable(result: UnfoldResult, binning: Binning): Table {
  const { sd, bias, totalUncertainty, inputs } = result;
  const truth = inputs.closureTruth?.values;
  const note = `Events in each bin.${bias ? " The total uncertainty adds the estimated regularization bias to the sd in quadrature." : ""}`;
  return binTable({ id: "spectrum", title: "Unfolded spectrum", note }, binning, [
    ...posteriorColumns(result),
    bias && ["Bias", (bin) => rounded(bias[bin], sd[bin])],
    totalUncertainty && ["Total uncertainty", (bin) => rounded(totalUncertainty[bin], sd[bin])],
    truth && ["Truth", (bin) => rounded(truth[bin], sd[bin])],
  ]);
}

function derivedTables(result: UnfoldResult, binning: Binning): Table[] {
  return (Object.entries(result.derived ?? {}) as [Quantity, SpectrumSummary][]).map(([quantity, derived]) => {
    const total = derivedTotal(result, quantity, derived);
    const head = {
      id: quantity,
      title: QUANTITY_NAMES[quantity],
      note: `${quantityTitle(quantity, binning, result.inputs)}.`,
    };
    return binTable(head, binning, [
      ...posteriorColumns(derived),
      total && ["Total uncertainty", (bin) => rounded(total[bin], derived.sd[bin])],
    ]);
  });
}

function uncertaintyTables(result: UnfoldResult, binning: Binning): Table[] {
  const parts = mainSources(result).map(
    ({ source, sd }): BinColumn => [source, (bin) => rounded(sd[bin], result.sd[bin])],
  );
  const breakdown = binTable(
    {
      id: "breakdown",
      title: "Uncertainty breakdown",
      note: "Standard deviations in events. The parts add in quadrature.",
    },
    binning,
    [["sd", (bin) => rounded(result.sd[bin], result.sd[bin])], ...parts],
  );
  const note =
    "In prior standard deviations: the mean is the pull, and an sd below 1 is a constraint. A free normalisation is a scale factor.";
  const nuisances = tableOf(
    { id: "nuisances", title: "Nuisance parameters", note },
    sort(result.nuisances, ({ rank }) => rank),
    [
      ["Name", (nuisance) => nuisance.name + (isFree(nuisance) ? " (free)" : "")],
      ["Rank", ({ rank }) => String(rank)],
      ["Mean ± sd", ({ mean, sd }) => measurement(mean, sd)],
      ["Impact on the total", ({ impactOnTotal }) => rounded(impactOnTotal, result.total.sd)],
    ],
  );
  return [...(parts.length > 1 ? [breakdown] : []), ...(nuisances.rows.length > 0 ? [nuisances] : [])];
}

function regularization({ settings, tau, tauAbs, tauChoice }: UnfoldResult): string {
  const reason = tauChoice ? ` (${CRITERION_NAMES[tauChoice.criterion]})` : "";
  return describeRegularization(settings.regularizer, tau, tauAbs) + reason;
}

export function unfoldSummary(result: UnfoldResult): Summary {
  const { total, diagnostics, closure, converged, warnings, bias } = result;
  const binning = truthBinning(result.inputs);
  const measured = result.mean.filter((mean) => mean !== null).length;
  const typical = median(times(result.totalUncertainty ?? result.sd, reciprocal(result.mean))) ?? 0;
  const bins = measured < binning.count ? `${measured} measured of ${binning.count} bins` : counted(measured, "bin");
  const facts: Fact[] = [
    ["Fit to the data", `posterior-predictive p-value ${pValue(result.refolded.pValue)}`],
    [
      "Sampling",
      `${Math.round(diagnostics.ess)} effective draws and R-hat ${diagnostics.rhat?.toFixed(3)} in the worst bin, from ${counted(diagnostics.chains, "chain")}`,
    ],
  ];
  if (closure)
    facts.push([
      "Closure",
      `χ²/ndf = ${significant(closure.chi2PerNdf)}; with correlations, χ² = ${significant(closure.chi2Full)} for ${counted(measured, "bin")}`,
    ]);
  if (bias) facts.push(["Estimated bias of the total", `${rounded(sum(bias), total.sd)} events`]);
  return {
    title: result.inputs.title || "Unfolding",
    answer: `${measurement(total.mean, total.sd)} events in ${bins}, unfolded with ${regularization(result)}. The median uncertainty of a bin is ${significant(100 * typical, 2)}%${bias ? ", bias included" : ""}.`,
    converged,
    warnings,
    facts: [...facts, ...problemFacts(result)],
    tables: [spectrumTable(result, binning), ...derivedTables(result, binning), ...uncertaintyTables(result, binning)],
  };
}
