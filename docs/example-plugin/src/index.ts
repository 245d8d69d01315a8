import type { Regularizer, RegularizerContext, RegularizerPlugin } from "@bayesfold/unfolding";

export interface Options {
  /** Steps well below this fraction of the mean bin are penalised by their square, and larger ones by their size. */
  rounding: number;
}

/** Pairs of regularized bins that are neighbours along an axis. None runs across the end of a row. */
function neighbours({ axes, active }: RegularizerContext<Options>): [number, number][] {
  const pairs: [number, number][] = [];
  let stride = 1;
  for (const edges of axes) {
    const bins = edges.length - 1;
    for (let bin = 0; bin < active.length; bin++) {
      const isLast = Math.floor(bin / stride) % bins === bins - 1;
      if (!isLast && active[bin] && active[bin + stride]) pairs.push([bin, bin + stride]);
    }
    stride *= bins;
  }
  return pairs;
}

/** S = sum (sqrt(d^2 + w^2) - w) over the steps d between neighbours: |d|, with its corner rounded over a width w. */
const totalVariation: RegularizerPlugin<Options> = {
  kind: "regularizer",
  name: "total-variation",
  options: { type: "object", properties: { rounding: { type: "number", exclusiveMinimum: 0, default: 0.02 } } },
  create(context: RegularizerContext<Options>): Regularizer {
    const pairs = neighbours(context);
    const typical = context.reference.filter((_, bin) => context.active[bin]);
    const width = (context.options.rounding * typical.reduce((sum, value) => sum + value, 0)) / typical.length;
    const rounded = (step: number): number => Math.sqrt(step * step + width * width);
    return {
      value(truth: Float64Array): number {
        let total = 0;
        for (const [low, high] of pairs) total += rounded(truth[high] - truth[low]) - width;
        return total;
      },
      gradient(truth: Float64Array, out: Float64Array): void {
        out.fill(0);
        for (const [low, high] of pairs) {
          const step = truth[high] - truth[low];
          const slope = step / rounded(step);
          out[high] += slope;
          out[low] -= slope;
        }
      },
      hessian(truth: Float64Array, out: Float64Array): void {
        for (const [low, high] of pairs) {
          const bend = width ** 2 / rounded(truth[high] - truth[low]) ** 3;
          out[low * truth.length + low] += bend;
          out[high * truth.length + high] += bend;
          out[low * truth.length + high] -= bend;
          out[high * truth.length + low] -= bend;
        }
      },
    };
  },
};

export default totalVariation;
