import { axisIndices, type RegularizerContext } from "@bayesfold/unfolding";

/** Three regularized bins in a row along one axis: `centre - stride`, `centre` and `centre + stride`. */
export interface Triple {
  centre: number;
  stride: number;
  /** That axis's edges, and the centre's index along it. */
  edges: Float64Array;
  index: number;
}

/** Every triple along every axis. None runs across the end of a row, or over a bin that is not regularized. */
export function triplesOf({ axes, active }: Pick<RegularizerContext<unknown>, "axes" | "active">): Triple[] {
  const triples: Triple[] = [];
  let stride = 1;
  for (const [axis, edges] of axes.entries()) {
    for (let centre = 0; centre < active.length; centre++) {
      const index = axisIndices(axes, centre)[axis];
      const inside = index > 0 && index < edges.length - 2;
      if (inside && active[centre - stride] && active[centre] && active[centre + stride])
        triples.push({ centre, stride, edges, index });
    }
    stride *= edges.length - 1;
  }
  return triples;
}
