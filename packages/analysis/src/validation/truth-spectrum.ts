import { InputError, isInputError } from "@bayesfold/core";
import type { Spectrum } from "@bayesfold/unfolding";
import type { LoadFile } from "../sources.js";
import type { SpectrumInput, UnfoldingFile } from "../unfolding/file.js";
import { loadUnfolding, type UnfoldingAnalysis } from "../unfolding/load.js";

/**
 * Loads an analysis and one more truth-level spectrum, which takes the closure truth's place and so is held to the same
 * binning and rebinned alike. `field` is what errors call it.
 */
export async function loadWithSpectrum(
  file: UnfoldingFile,
  load: LoadFile,
  input: SpectrumInput | undefined,
  field: string,
): Promise<UnfoldingAnalysis & { spectrum?: Spectrum }> {
  if (input === undefined) return loadUnfolding(file, load);
  try {
    const { problem, warnings } = await loadUnfolding(file, load, (valid) => ({ ...valid, closureTruth: input }));
    return { file, warnings, problem: { ...problem, closureTruth: undefined }, spectrum: problem.closureTruth };
  } catch (error) {
    if (!isInputError(error) || !error.field?.startsWith("closureTruth")) throw error;
    throw new InputError(error.reason, error.field.replace("closureTruth", field));
  }
}
