import type { ResolvedInputs, ResolvedPoint, ScanCurve, ScanPoint, ScanResult } from "@bayesfold/unfolding";
import { truthBinning } from "../binning.js";
import {
  BLANK,
  counted,
  type Fact,
  rounded,
  type Summary,
  significant,
  type Table,
  tableOf,
} from "../report/summary.js";
import { binTable, meanColumn } from "../unfold/bin-table.js";
import { problemFacts } from "../unfold/settings.js";
import { CRITERION_NAMES, chosenPoint, regularizerScans, resolvedPoints, tauLabel } from "./regularizer-scan.js";

/** The spectrum at one tau of a scan. */
export function pointTable(inputs: ResolvedInputs, { tau, mean, sd, bias, totalUncertainty }: ResolvedPoint): Table {
  const truth = inputs.closureTruth?.values;
  const note =
    "Events in each bin. The total uncertainty adds the estimated regularization bias to the sd in quadrature.";
  return binTable({ id: "spectrum", title: `Unfolded spectrum at ${tauLabel(tau)}`, note }, truthBinning(inputs), [
    meanColumn(mean, sd),
    ["Bias", (bin) => rounded(bias[bin], sd[bin])],
    ["Total uncertainty", (bin) => rounded(totalUncertainty[bin], sd[bin])],
    truth && ["Truth", (bin) => rounded(truth[bin], sd[bin])],
  ]);
}

function curveTable(curve: ScanCurve, index: number): Table {
  const column = (
    heading: string,
    read: (point: ResolvedPoint) => number | undefined,
  ): [string, (point: ScanPoint) => string] | false =>
    resolvedPoints(curve).some((point) => read(point) !== undefined) && [
      heading,
      (point) => (point.resolved ? significant(read(point)) : BLANK),
    ];
  return tableOf(
    { id: `points-${index + 1}`, title: `Points of ${curve.regularizer}, by ${curve.method} sampling` },
    curve.points,
    [
      ["τ", ({ tau }) => significant(tau)],
      ["Effective draws", ({ resolved, ess }) => (resolved ? String(Math.round(ess)) : "unresolved")],
      column("χ²/ndf", (point) => point.chi2PerNdf),
      column("χ_{num}", (point) => point.chiNum),
      column("χ_{denom}", (point) => point.chiDenom),
      column("Mean correlation", (point) => point.meanCorrelation),
      column("Global correlation", (point) => point.meanGlobalCorrelation),
    ],
  );
}

function verdict({ regularizer, chosen, minimum }: ScanCurve): string {
  const choice = chosen
    ? `${tauLabel(chosen.tau)}, by the ${CRITERION_NAMES[chosen.criterion]}${chosen.atRangeEnd ? ", at the end of the resolved range" : ""}`
    : "no τ could be chosen";
  return `With ${regularizer}: ${choice}. ${minimum?.meaning ?? ""}`.trim();
}

export function scanSummary(result: ScanResult): Summary {
  const { inputs, converged, warnings, curves } = result;
  const main = regularizerScans(result).map(({ curve }) => curve);
  const choices = tableOf(
    { id: "choices", title: "What each criterion picks" },
    main.flatMap(({ regularizer, choices, chosen }) =>
      choices.map((choice) => ({ ...choice, regularizer, used: choice.criterion === chosen?.criterion })),
    ),
    [
      ["Criterion", ({ criterion, used }) => CRITERION_NAMES[criterion] + (used ? " (chosen)" : "")],
      main.length > 1 && ["Regularizer", ({ regularizer }) => regularizer],
      ["τ", ({ tau, atRangeEnd }) => significant(tau) + (atRangeEnd ? " (end of range)" : "")],
      ["Absolute τ", ({ tauAbs }) => significant(tauAbs)],
    ],
  );
  const spectra = main.flatMap((curve, index) => {
    const point = chosenPoint(curve);
    const table = point && pointTable(inputs, point);
    return table ? [{ ...table, id: `spectrum-${index + 1}`, title: `${table.title} (${curve.regularizer})` }] : [];
  });
  const sampling = curves.map(
    (curve): Fact => [
      `Sampling: ${curve.regularizer}, ${curve.method}`,
      `${resolvedPoints(curve).length} of ${counted(curve.points.length, "point")} resolved, from ${curve.draws} draws`,
    ],
  );
  return {
    title: inputs.title || "Scan of τ",
    answer: main.map(verdict).join("\n"),
    converged,
    warnings,
    facts: [...sampling, ...problemFacts(result)],
    tables: [...(choices.rows.length > 0 ? [choices] : []), ...spectra, ...curves.map(curveTable)],
  };
}
