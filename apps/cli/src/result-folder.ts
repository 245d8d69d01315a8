import { type AnyResult, storeResult } from "@bayesfold/analysis";
import type { OutputFiles } from "./output-files.js";

/** What --out holds for a result of any kind. `analysis` is the file that repeats the run. */
export async function resultFiles(result: AnyResult, analysis: unknown): Promise<OutputFiles> {
  return { "result.json": await storeResult(result, analysis) };
}
