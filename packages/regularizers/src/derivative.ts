import type { Regularizer, RegularizerContext, RegularizerPlugin } from "@bayesfold/unfolding";
import { triplesOf } from "./neighbours.js";

/**
 * S = sum |d+ - d-| / |d+ + d-|, where d+ and d- are the slopes of the density to either side of a bin: the paper's
 * Eqs. 19 and 20. It has a pole wherever the two slopes cancel, which splits the posterior into many modes.
 */
export const derivative: RegularizerPlugin = {
  kind: "regularizer",
  name: "derivative",
  create(context: RegularizerContext<unknown>): Regularizer {
    const triples = triplesOf(context);
    const centres = Int32Array.from(triples, ({ centre }) => centre);
    const strides = Int32Array.from(triples, ({ stride }) => stride);
    // Per triple, the weights of its three bins in d+ - d-, then in d+ + d-.
    const weights = new Float64Array(
      triples.flatMap(({ edges, index }) => {
        const perWidth = (bin: number): number => (context.on === "counts" ? 1 / (edges[bin + 1] - edges[bin]) : 1);
        const below = 2 / (edges[index + 1] - edges[index - 1]);
        const above = 2 / (edges[index + 2] - edges[index]);
        const [left, middle, right] = [below * perWidth(index - 1), perWidth(index), above * perWidth(index + 1)];
        return [left, -(above + below) * middle, right, -left, (below - above) * middle, right];
      }),
    );
    const combine = (truth: Float64Array, k: number, at: number): number =>
      weights[at] * truth[centres[k] - strides[k]] +
      weights[at + 1] * truth[centres[k]] +
      weights[at + 2] * truth[centres[k] + strides[k]];
    return {
      multimodal: true,
      value(truth: Float64Array): number {
        let total = 0;
        for (let k = 0; k < centres.length; k++) {
          const change = combine(truth, k, 6 * k);
          if (change !== 0) total += Math.abs(change / combine(truth, k, 6 * k + 3));
        }
        return total;
      },
      gradient(truth: Float64Array, out: Float64Array): void {
        for (let j = 0; j < out.length; j++) out[j] = 0;
        for (let k = 0; k < centres.length; k++) {
          const at = 6 * k;
          const slope = combine(truth, k, at + 3);
          if (slope === 0) continue;
          const ratio = combine(truth, k, at) / slope;
          const factor = (ratio < 0 ? -1 : 1) / slope;
          out[centres[k] - strides[k]] += factor * (weights[at] - ratio * weights[at + 3]);
          out[centres[k]] += factor * (weights[at + 1] - ratio * weights[at + 4]);
          out[centres[k] + strides[k]] += factor * (weights[at + 2] - ratio * weights[at + 5]);
        }
      },
    };
  },
};
