import { builtInRegularizers } from "@bayesfold/regularizers";
import { type ScanOptions, type ScanResult, scanTau } from "@bayesfold/unfolding";
import type { UnfoldingAnalysis } from "./load.js";
import { runAnalysis } from "./run.js";

/** Scans tau for a loaded analysis. Each point also reports the built-in penalties of its spectrum. */
export function runScan(analysis: UnfoldingAnalysis, options: ScanOptions = {}): Promise<ScanResult> {
  return runAnalysis(analysis, () => scanTau(analysis.problem, { measures: builtInRegularizers, ...options }));
}
