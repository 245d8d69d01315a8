import { thinDraws } from "@bayesfold/core";
import type { UnfoldResult } from "./result.js";
import type { ScanResult } from "./scan-result.js";

const STORED_NUMBERS = 200_000;
const MIN_DRAWS = 1000;

/** A copy with few enough draws to store, and enough to redraw every figure. Summaries stay as they are. */
export function thinResult<Result extends UnfoldResult | ScanResult>(result: Result): Result {
  if (result.kind !== "unfold") return result;
  const { draws } = result;
  const kept = Math.max(MIN_DRAWS, Math.min(4000, STORED_NUMBERS / draws.width));
  return { ...result, draws: thinDraws(draws, Math.ceil((draws.chains * draws.length) / kept)) };
}
