import type { FigureOptions } from "@bayesfold/plots";
import { type OpenScan, openScan } from "@bayesfold/unfolding";
import type { AnyResult } from "./result-file.js";

/** What `figuresOf` and `renderReport` cannot compute themselves: a scan's posteriors, from its stored draws. */
export function figureOptions(result: AnyResult): FigureOptions {
  if (result.kind !== "scan") return {};
  const opened: OpenScan[] = [];
  return {
    marginal(curveIndex, tau, bin) {
      opened[curveIndex] ??= openScan(result, curveIndex);
      return opened[curveIndex].marginal(tau, bin);
    },
  };
}
