import type { Contents, NumericArray } from "./data-file.js";
import { gather } from "./shape.js";

/** The rows of a two-dimensional array, sharing its memory. */
export function tableRows({ shape, values, variances }: NumericArray): {
  values: Float64Array[];
  variances?: Float64Array[];
} {
  const [rows, columns] = shape;
  const split = (cells: Float64Array): Float64Array[] =>
    Array.from({ length: rows }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
  return { values: split(values), ...(variances && { variances: split(variances) }) };
}

/**
 * The flow bins of a two-dimensional histogram without their corners: the underflow and overflow row, each with one
 * number per column, and the underflow and overflow column, each with one number per row.
 */
export function flowSpectra({ shape, flow }: NumericArray): { rows: Contents[]; columns: Contents[] } {
  if (!flow) return { rows: [], columns: [] };
  const [rows, columns] = shape;
  const width = columns + 2;
  const line = (first: number, step: number, length: number): Contents => {
    const pick = (cells: Float64Array): Float64Array => gather(cells, [length], [step], first);
    return { values: pick(flow.values), ...(flow.variances && { variances: pick(flow.variances) }) };
  };
  return {
    rows: [0, rows + 1].map((row) => line(row * width + 1, 1, columns)),
    columns: [0, columns + 1].map((column) => line(width + column, width, rows)),
  };
}
