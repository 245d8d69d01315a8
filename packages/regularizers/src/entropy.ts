import type { Regularizer, RegularizerContext, RegularizerPlugin } from "@bayesfold/unfolding";
import { entropyLogNormalizer } from "./entropy-normalizer.js";

/** Keeps the slope finite on the wall. */
const TINY = 1e-300;

/** S = sum p ln p with p = T / sum T, the negative entropy: the paper's Eq. 16. */
export const entropy: RegularizerPlugin = {
  kind: "regularizer",
  name: "entropy",
  create({ active }: RegularizerContext<unknown>): Regularizer {
    const bins = Int32Array.from(active.keys()).filter((bin) => active[bin]);
    const logs = new Float64Array(bins.length);
    const totalOf = (truth: Float64Array): number => {
      let total = TINY;
      for (let k = 0; k < bins.length; k++) total += truth[bins[k]];
      return total;
    };
    const value = (truth: Float64Array): number => {
      const total = totalOf(truth);
      let negativeEntropy = 0;
      for (let k = 0; k < bins.length; k++) {
        const p = truth[bins[k]] / total;
        logs[k] = Math.log(p + TINY);
        negativeEntropy += p * logs[k];
      }
      return negativeEntropy;
    };
    return {
      multimodal: false,
      value,
      gradient(truth: Float64Array, out: Float64Array): void {
        const total = totalOf(truth);
        const mean = value(truth);
        if (bins.length < out.length) out.fill(0);
        for (let k = 0; k < bins.length; k++) out[bins[k]] = (logs[k] - mean) / total;
      },
      // The positive semi-definite part: the Fisher metric of the shape p.
      hessian(truth: Float64Array, out: Float64Array): void {
        const total = totalOf(truth);
        for (const j of bins) {
          for (const k of bins) out[j * truth.length + k] = -1 / total ** 2;
          out[j * truth.length + j] += 1 / (total * truth[j] + TINY);
        }
      },
      logNormalizer: (tauAbs: number): number => entropyLogNormalizer(tauAbs, bins.length),
    };
  },
};
