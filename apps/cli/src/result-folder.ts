import { type AnyResult, exportResult, storeResult } from "@bayesfold/analysis";
import type { OutputFiles } from "./output-files.js";

/** What --out holds for a result of any kind. `analysis` is the file that repeats the run. */
export async function resultFiles(result: AnyResult, analysis: unknown): Promise<OutputFiles> {
  return { ...(await exportResult(result)), "result.json": await storeResult(result, analysis) };
}
