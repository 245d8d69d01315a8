import { formatMeasurement } from "@bayesfold/core";
import { encodeNpz } from "@bayesfold/io";
import type { CompareResult, DataHistogram, ModelResult } from "@bayesfold/models";
import { type CsvColumn, csvTable, describe, type ExportedFiles, latexTable, measurement } from "./tables.js";

export async function compareFiles(result: CompareResult): Promise<ExportedFiles> {
  const groups = await Promise.all([
    modelFiles(result),
    result.bayesFactors.length > 0 ? bayesFactorFiles(result) : {},
    parameterFiles(result),
    result.data ? fitFile(result.data, result.models) : {},
    ...result.models.map(drawFile),
  ]);
  return Object.assign({}, ...groups);
}

async function modelFiles(result: CompareResult): Promise<ExportedFiles> {
  const { models, signalYield: averaged } = result;
  const csv = await csvTable(models, [
    ["model", ({ name }) => name],
    ["log_evidence", ({ logEvidence }) => logEvidence],
    ["log_evidence_error", ({ logEvidenceError }) => logEvidenceError],
    ["prior", ({ prior }) => prior],
    ["posterior", ({ posterior }) => posterior],
    ["posterior_error", ({ posteriorError }) => posteriorError],
    ["log_occam_factor", ({ logOccamFactor }) => logOccamFactor],
    ["chi2", ({ goodnessOfFit }) => goodnessOfFit?.chi2],
    ["ndf", ({ goodnessOfFit }) => goodnessOfFit?.ndf],
    ["p_value", ({ goodnessOfFit }) => goodnessOfFit?.pValue],
    ["signal_yield", ({ signalYield }) => signalYield?.mean],
    ["signal_yield_sd", ({ signalYield }) => signalYield?.sd],
    ["converged", ({ converged }) => converged],
  ]);
  const average = averaged
    ? ` The model-averaged signal yield is ${formatMeasurement(averaged.mean, averaged.sd)}.`
    : "";
  const latex = latexTable(describe(result, `Evidences Z and probabilities of the models.${average}`), models, [
    ["Model", ({ name }) => name],
    ["ln Z", ({ logEvidence, logEvidenceError }) => measurement(logEvidence, logEvidenceError)],
    ["Prior", ({ prior }) => prior],
    ["Posterior", ({ posterior, posteriorError }) => measurement(posterior, posteriorError)],
    ["χ²/ndf", ({ goodnessOfFit }) => goodnessOfFit?.chi2PerNdf],
    ["Signal yield", ({ signalYield }) => (signalYield ? measurement(signalYield.mean, signalYield.sd) : undefined)],
  ]);
  return { "models.csv": csv, "models.tex": latex };
}

async function bayesFactorFiles(result: CompareResult): Promise<ExportedFiles> {
  const csv = await csvTable(result.bayesFactors, [
    ["numerator", ({ numerator }) => numerator],
    ["denominator", ({ denominator }) => denominator],
    ["log_factor", ({ logFactor }) => logFactor],
    ["log_factor_error", ({ logFactorError }) => logFactorError],
    ["factor", ({ factor }) => factor],
    ["factor_error", ({ factorError }) => factorError],
  ]);
  const latex = latexTable(describe(result, "Bayes factors K, with their Monte Carlo errors."), result.bayesFactors, [
    ["Model", ({ numerator }) => numerator],
    ["Against", ({ denominator }) => denominator],
    ["ln K", ({ logFactor, logFactorError }) => measurement(logFactor, logFactorError)],
    ["K", ({ factor, factorError }) => measurement(factor, factorError)],
  ]);
  return { "bayes-factors.csv": csv, "bayes-factors.tex": latex };
}

async function parameterFiles(result: CompareResult): Promise<ExportedFiles> {
  const rows = result.models.flatMap(({ name, parameters }) => parameters.map((one) => ({ ...one, model: name })));
  if (rows.length === 0) return {};
  type Row = (typeof rows)[number];
  const fields = ["model", "name", "prior", "mean", "sd", "median", "mode"] as const;
  const csv = await csvTable(rows, [
    ...fields.map((field): CsvColumn<Row> => [field, (row) => row[field]]),
    ["low68", ({ interval68 }) => interval68[0]],
    ["high68", ({ interval68 }) => interval68[1]],
    ["low95", ({ interval95 }) => interval95[0]],
    ["high95", ({ interval95 }) => interval95[1]],
    ["presses_on", ({ pressesOn }) => pressesOn ?? ""],
  ]);
  const latex = latexTable(describe(result, "Parameters: posterior mean and standard deviation."), rows, [
    ["Model", ({ model }) => model],
    ["Parameter", ({ name, pressesOn }) => (pressesOn ? `${name} (at its ${pressesOn} limit)` : name)],
    ["Posterior", ({ mean, sd }) => measurement(mean, sd)],
  ]);
  return { "parameters.csv": csv, "parameters.tex": latex };
}

async function fitFile({ edges, counts }: DataHistogram, models: readonly ModelResult[]): Promise<ExportedFiles> {
  const expectations = models.map(
    ({ name, goodnessOfFit }): CsvColumn<number> => [`expected_${name}`, (bin) => goodnessOfFit?.expected[bin]],
  );
  const csv = await csvTable(
    [...counts.keys()],
    [["low", (bin) => edges[bin]], ["high", (bin) => edges[bin + 1]], ["data", (bin) => counts[bin]], ...expectations],
  );
  return { "fits.csv": csv };
}

/** Named by the model's place in the list, since its name may be any text. ArviZ reads the draws as one chain. */
async function drawFile({ parameters, draws }: ModelResult, index: number): Promise<ExportedFiles> {
  if (parameters.length === 0) return {};
  const arrays = parameters.map(({ name }, k) => [name, { values: draws[k], shape: [1, draws[k].length] }]);
  return { [`draws-model${index + 1}.npz`]: await encodeNpz(Object.fromEntries(arrays)) };
}
