import { encodeCsv, encodeNpz, type LatexCell } from "@bayesfold/io";
import type { BinValues, NuisanceSummary, UnfoldResult } from "@bayesfold/unfolding";
import { csvBinColumns, latexBinColumns } from "./bin-columns.js";
import { drawArrays } from "./draws.js";
import { hepdataFiles } from "./hepdata-files.js";
import { type NamedSpectrum, spectraOf } from "./spectra.js";
import {
  type CsvColumn,
  csvTable,
  describe,
  type ExportedFiles,
  type LatexColumn,
  latexTable,
  measurement,
  withUnit,
} from "./tables.js";

export async function unfoldFiles(result: UnfoldResult): Promise<ExportedFiles> {
  const spectra = spectraOf(result);
  const groups = await Promise.all([
    ...spectra.map((spectrum) => spectrumFiles(result, spectrum)),
    result.breakdown.length > 1 ? { "breakdown.tex": breakdownTable(result) } : {},
    result.nuisances.length > 0 ? nuisanceFiles(result) : {},
  ]);
  const tables: ExportedFiles = Object.assign({}, ...groups);
  return {
    ...tables,
    ...hepdataFiles(result, spectra, tables),
    "refolded.csv": await refoldedTable(result),
    "draws.npz": await encodeNpz(drawArrays(result)),
  };
}

function caption({ inputs, converged }: UnfoldResult, content: string): string {
  return describe({ title: inputs.title, converged }, content);
}

function binColumns(columns: Record<string, BinValues | undefined>): CsvColumn<number>[] {
  return Object.entries(columns).map(([heading, values]) => [heading, (bin) => values?.[bin]]);
}

async function spectrumFiles(result: UnfoldResult, spectrum: NamedSpectrum): Promise<ExportedFiles> {
  const { id, name, unit, mean, sd, interval68, interval95, bias, totalUncertainty, breakdown } = spectrum;
  const bins = [...mean.keys()];
  const csv = await csvTable(bins, [
    ...csvBinColumns(result.inputs.truthEdges),
    ...binColumns({
      mean,
      sd,
      median: spectrum.median,
      low68: interval68.low,
      high68: interval68.high,
      low95: interval95.low,
      high95: interval95.high,
      mc_error: spectrum.mcError,
      bias,
      total_uncertainty: totalUncertainty,
      ...Object.fromEntries(breakdown.map((part) => [`sd_${part.source}`, part.sd])),
    }),
  ]);
  const likeMean = (heading: string, values: BinValues | undefined): LatexColumn<number> => [
    heading,
    (bin) => values && (values[bin] === null ? null : { value: values[bin], precision: sd[bin] ?? 0 }),
  ];
  const biasNote = bias ? " The total uncertainty adds the estimated bias of the regularization in quadrature." : "";
  const latex = latexTable(caption(result, `${name}: posterior mean and standard deviation.${biasNote}`), bins, [
    ...latexBinColumns(result.inputs),
    [withUnit(name, unit), (bin) => measurement(mean[bin], sd[bin])],
    likeMean("Bias", bias),
    likeMean("Total uncertainty", totalUncertainty),
  ]);
  return {
    [`${id}.csv`]: csv,
    [`${id}.tex`]: latex,
    [`${id}-covariance.csv`]: await encodeCsv(spectrum.covariance),
    [`${id}-correlation.csv`]: await encodeCsv(spectrum.correlation),
  };
}

function breakdownTable(result: UnfoldResult): string {
  const { mean, sd, breakdown, inputs } = result;
  const twoDigits = (value: number): LatexCell => ({ value, precision: value });
  const percentages = [...breakdown, { source: "total", sd }].map(
    (part): LatexColumn<number> => [
      part.source,
      (bin) => (mean[bin] ? twoDigits((100 * (part.sd[bin] ?? Number.NaN)) / mean[bin]) : null),
    ],
  );
  const content = "Uncertainties of the unfolded events in per cent. They add in quadrature.";
  return latexTable(caption(result, content), [...mean.keys()], [...latexBinColumns(inputs), ...percentages]);
}

async function nuisanceFiles(result: UnfoldResult): Promise<ExportedFiles> {
  const { nuisances, mean } = result;
  const fields = ["name", "kind", "group", "rank", "mean", "sd"] as const;
  const csv = await csvTable(nuisances, [
    ...fields.map((field): CsvColumn<NuisanceSummary> => [field, (nuisance) => nuisance[field]]),
    ["impact_total", ({ impactOnTotal }) => impactOnTotal],
    ...mean.map((_, bin): CsvColumn<NuisanceSummary> => [`impact_bin${bin + 1}`, ({ impact }) => impact[bin]]),
  ]);
  const content = "Nuisance parameters by rank, in prior standard deviations; free normalisations are scale factors.";
  const ranked = nuisances.toSorted((a, b) => a.rank - b.rank);
  const latex = latexTable(caption(result, content), ranked, [
    ["Nuisance", ({ name, kind }) => (kind === "free-normalisation" ? `${name} (free)` : name)],
    ["Posterior", ({ mean, sd }) => measurement(mean, sd)],
    ["Impact on the total", ({ impactOnTotal }) => ({ value: impactOnTotal, precision: result.total.sd })],
  ]);
  return { "nuisances.csv": csv, "nuisances.tex": latex };
}

function refoldedTable({ inputs, refolded }: UnfoldResult): Promise<string> {
  const { mean, sd, background, pull } = refolded;
  const columns = { data: inputs.data, data_sd: inputs.dataSd, expected: mean, expected_sd: sd, background, pull };
  return csvTable([...inputs.data.keys()], [...csvBinColumns(inputs.recoEdges), ...binColumns(columns)]);
}
