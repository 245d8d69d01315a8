import { type CompareOptions, type CompareResult, compareFits } from "@bayesfold/models";
import type { ComparisonAnalysis } from "./load.js";

/** Compares the models of a loaded file. The readers' warnings join the result's. */
export async function runCompare(
  { problem, warnings }: ComparisonAnalysis,
  options: CompareOptions = {},
): Promise<CompareResult> {
  const result = await compareFits(problem, options);
  return { ...result, warnings: [...warnings, ...result.warnings] };
}
