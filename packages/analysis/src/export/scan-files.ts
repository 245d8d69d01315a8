import type { ResolvedPoint, ScanCurve, ScanPoint, ScanResult } from "@bayesfold/unfolding";
import { csvBinColumns } from "./bin-columns.js";
import { type CsvColumn, csvTable, describe, type ExportedFiles, latexTable } from "./tables.js";

interface PointRow {
  curve: ScanCurve;
  point: ScanPoint;
}

const POINT_NUMBERS = {
  chi2_per_ndf: "chi2PerNdf",
  chi2_per_ndf_error: "chi2PerNdfError",
  chi_num: "chiNum",
  chi_denom: "chiDenom",
  chi_ratio: "chiRatio",
  chi2_full: "chi2Full",
  mean_correlation: "meanCorrelation",
  mean_absolute_correlation: "meanAbsoluteCorrelation",
  mean_global_correlation: "meanGlobalCorrelation",
  mean_penalty: "meanPenalty",
  mean_deviance: "meanDeviance",
  log_marginal_likelihood: "logMarginalLikelihood",
} as const;

const BIN_NUMBERS = {
  mean: "mean",
  sd: "sd",
  mc_error: "mcError",
  bias: "bias",
  total_uncertainty: "totalUncertainty",
} as const;

const POINT_KEYS: CsvColumn<PointRow>[] = [
  ["regularizer", ({ curve }) => curve.regularizer],
  ["method", ({ curve }) => curve.method],
  ["tau", ({ point }) => point.tau],
  ["tau_abs", ({ point }) => point.tauAbs],
];

export async function scanFiles(result: ScanResult): Promise<ExportedFiles> {
  const rows = result.curves.flatMap((curve) => curve.points.map((point) => ({ curve, point })));
  return {
    "scan.csv": await pointTable(rows),
    ...(rows.some(({ point }) => point.resolved) && { "scan-spectra.csv": await spectraTable(result, rows) }),
    ...(await choiceFiles(result)),
  };
}

function resolved({ point }: PointRow): ResolvedPoint | undefined {
  return point.resolved ? point : undefined;
}

function pointTable(rows: readonly PointRow[]): Promise<string> {
  const measures = new Set(rows.flatMap((row) => Object.keys(resolved(row)?.relativePenalty ?? {})));
  return csvTable(rows, [
    ...POINT_KEYS,
    ["resolved", ({ point }) => point.resolved],
    ["ess", ({ point }) => point.ess],
    ...Object.entries(POINT_NUMBERS).map(([name, key]): CsvColumn<PointRow> => [name, (row) => resolved(row)?.[key]]),
    ...[...measures].map(
      (name): CsvColumn<PointRow> => [`relative_${name}`, (row) => resolved(row)?.relativePenalty[name]],
    ),
  ]);
}

/** One row for each bin of each resolved point. */
function spectraTable({ inputs }: ScanResult, points: readonly PointRow[]): Promise<string> {
  type BinRow = PointRow & { bin: number };
  const rows = points.flatMap((row) => resolved(row)?.mean.map((_, bin) => ({ ...row, bin })) ?? []);
  return csvTable<BinRow>(rows, [
    ...POINT_KEYS,
    ...csvBinColumns(inputs.truthEdges).map(([name, cell]): CsvColumn<BinRow> => [name, ({ bin }) => cell(bin)]),
    ...Object.entries(BIN_NUMBERS).map(
      ([name, key]): CsvColumn<BinRow> => [name, (row) => resolved(row)?.[key][row.bin]],
    ),
  ]);
}

async function choiceFiles({ curves, inputs, converged }: ScanResult): Promise<ExportedFiles> {
  const rows = curves.flatMap((curve) =>
    curve.choices.map((choice) => {
      const point = curve.points.find(({ tau }) => tau === choice.tau);
      return { ...choice, curve, point: point?.resolved ? point : undefined };
    }),
  );
  if (rows.length === 0) return {};
  const csv = await csvTable(rows, [
    ["regularizer", ({ curve }) => curve.regularizer],
    ["method", ({ curve }) => curve.method],
    ["criterion", ({ criterion }) => criterion],
    ["tau", ({ tau }) => tau],
    ["tau_abs", ({ tauAbs }) => tauAbs],
    ["at_range_end", ({ atRangeEnd }) => atRangeEnd],
    ["chosen", ({ curve, criterion }) => curve.chosen?.criterion === criterion],
  ]);
  const caption = describe({ title: inputs.title, converged }, "The strength τ that each criterion picks.");
  const latex = latexTable(caption, rows, [
    ["Regularizer", ({ curve }) => curve.regularizer],
    ["Method", ({ curve }) => curve.method],
    ["Criterion", ({ criterion, atRangeEnd }) => (atRangeEnd ? `${criterion} (end of range)` : criterion)],
    ["τ", ({ tau }) => tau],
    ["χ²/ndf", ({ point }) => point?.chi2PerNdf],
    ["Global correlation", ({ point }) => point?.meanGlobalCorrelation],
  ]);
  return { "tau-choices.csv": csv, "tau-choices.tex": latex };
}
