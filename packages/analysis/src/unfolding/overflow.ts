import type { Contents, NumericArray } from "@bayesfold/io";

/** A histogram of one or two axes with the overflow of one axis moved into that axis's last bin. */
export function foldOverflow(array: NumericArray, axis: "x" | "y"): NumericArray {
  const { shape, flow } = array;
  if (!flow) return array;
  const [width, height] = shape.map((bins) => bins + 2).reverse();
  const [step, last] = axis === "x" ? [1, width - 1] : [width, height - 1];
  const position = (cell: number): number => (axis === "x" ? cell % width : Math.floor(cell / width));
  const fold = (cells: Float64Array): Float64Array =>
    cells.map((value, cell) =>
      position(cell) === last ? 0 : value + (position(cell) === last - 1 ? cells[cell + step] : 0),
    );
  const isInside = (index: number, size: number): boolean => index > 0 && index < size - 1;
  const strip = (cells: Float64Array): Float64Array =>
    cells.filter((_, cell) => isInside(cell % width, width) && (!height || isInside(Math.floor(cell / width), height)));
  const folded = mapContents(flow, fold);
  return { ...array, ...mapContents(folded, strip), flow: folded };
}

function mapContents({ values, variances }: Contents, change: (cells: Float64Array) => Float64Array): Contents {
  return { values: change(values), variances: variances && change(variances) };
}
