import type { ToyEstimate, ToyStatistics, ToysResult } from "@bayesfold/unfolding";
import { csvBinColumns } from "./bin-columns.js";
import { type CsvColumn, csvTable, describe, type ExportedFiles, type LatexColumn, latexTable } from "./tables.js";

/** A truth bin, a sum of bins, or the average over bins, which has only a calibration. */
type Row = Partial<ToyStatistics> & { name: string; bin?: number };

const ESTIMATES: Record<string, (row: Row) => ToyEstimate | undefined> = {
  bias: (row) => row.bias,
  pull_mean: (row) => row.pullMean,
  pull_width: (row) => row.pullWidth,
  coverage68: (row) => row.coverage68,
  coverage95: (row) => row.coverage95,
  sd_coverage68: (row) => row.bySd?.coverage68,
  sd_coverage95: (row) => row.bySd?.coverage95,
  total_uncertainty_coverage68: (row) => row.byTotalUncertainty?.coverage68,
  total_uncertainty_coverage95: (row) => row.byTotalUncertainty?.coverage95,
};

export async function toysFiles(result: ToysResult): Promise<ExportedFiles> {
  const rows: Row[] = [
    ...result.bins.map((statistics, bin) => ({ ...statistics, name: `${bin + 1}`, bin })),
    { ...result.average, name: "average" },
    { ...result.total, name: "all bins" },
    ...result.sums,
  ];
  return { "toys.csv": await toysCsv(result, rows), "toys.tex": toysLatex(result, rows) };
}

function toysCsv({ inputs }: ToysResult, rows: readonly Row[]): Promise<string> {
  const [, ...edges] = csvBinColumns(inputs.truthEdges);
  return csvTable(rows, [
    ["bin", ({ name }) => name],
    ...edges.map(([heading, cell]): CsvColumn<Row> => [heading, ({ bin }) => (bin === undefined ? null : cell(bin))]),
    ["truth", ({ truth }) => truth],
    ["toys", ({ toys }) => toys],
    ["mean_sd", ({ meanSd }) => meanSd],
    ["rms_error", ({ rmsError }) => rmsError],
    ...Object.entries(ESTIMATES).flatMap(([heading, estimate]): CsvColumn<Row>[] => [
      [heading, (row) => estimate(row)?.value],
      [`${heading}_error`, (row) => estimate(row)?.error],
    ]),
  ]);
}

function toysLatex({ inputs, converged, settings }: ToysResult, rows: readonly Row[]): string {
  const columns: LatexColumn<Row>[] = [
    ["Bin", ({ name }) => name],
    ["Truth", ({ truth, meanSd = 0 }) => (truth === undefined ? null : { value: truth, precision: meanSd })],
    ["Bias", ESTIMATES.bias],
    ["Pull width", ESTIMATES.pull_width],
    ["68% coverage", ESTIMATES.coverage68],
    ["95% coverage", ESTIMATES.coverage95],
  ];
  const content = `Bias in events, pull width and coverage of the central intervals over ${settings.toys} toys.`;
  return latexTable(describe({ title: inputs.title, converged }, content), rows, columns);
}
