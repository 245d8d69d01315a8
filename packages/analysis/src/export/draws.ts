import { thinDraws } from "@bayesfold/core";
import { encodeNpy, type ShapedValues } from "@bayesfold/io";
import type { Draws, UnfoldResult } from "@bayesfold/unfolding";

/** `truth`, and `nuisances` if there are any, each of shape (chains, draws, columns) as ArviZ expects. */
export function drawArrays({ draws, mean, nuisances }: UnfoldResult): Record<string, ShapedValues> {
  const truth = columnsOf(draws, 0, mean.length);
  return nuisances.length > 0 ? { truth, nuisances: columnsOf(draws, mean.length, nuisances.length) } : { truth };
}

/** An npy file of the truth bins' draws: float64 of shape (chains, draws, bins), NaN in unmeasured bins. */
export function encodeDraws({ draws, mean }: UnfoldResult): Uint8Array {
  return encodeNpy(columnsOf(draws, 0, mean.length));
}

function columnsOf(draws: Draws, first: number, count: number): ShapedValues {
  const { chains, length, values } = thinDraws({ ...draws, values: draws.values.subarray(first) }, 1, count);
  return { values, shape: [chains, length, count] };
}
