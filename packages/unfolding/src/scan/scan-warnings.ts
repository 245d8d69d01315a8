import type { Warning } from "@bayesfold/core";
import { short } from "../checked-numbers.js";
import type { TauChoice } from "../result.js";
import type { ScanCurve } from "../scan-result.js";

export function rangeEndWarnings(choice: TauChoice | undefined, regularizer: string): Warning[] {
  if (!choice?.atRangeEnd) return [];
  const message = `The ${choice.criterion} criterion is best at tau = ${short(choice.tau)}, where the resolved range of ${regularizer} ends, so that is no optimum. Scan further, or choose tau another way.`;
  return [{ code: "tau-at-range-end", message }];
}

export function curveWarnings({ regularizer, method, points, chosen }: ScanCurve): Warning[] {
  const missed = points.filter(({ resolved }) => !resolved).map(({ tau }) => tau);
  const warnings = rangeEndWarnings(chosen, regularizer);
  if (missed.length === 0) return warnings;
  const [low, high] = [short(Math.min(...missed)), short(Math.max(...missed))];
  const which = missed.length === 1 ? `tau = ${low}` : `${missed.length} points from tau = ${low} to ${high}`;
  const message = `With ${regularizer} (${method} sampling), ${which} could not be resolved: independent runs did not agree within the effort allowed. No numbers are given there.`;
  return [{ code: "unresolved-tau", message }, ...warnings];
}
