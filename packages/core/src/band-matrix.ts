import type { Cholesky } from "./cholesky.js";

/**
 * A matrix laid out for fast products: blocks of four rows, interleaved, each cut to the columns where it is not
 * zero. Four running sums share every load of the vector, and a banded matrix costs only its band.
 */
export interface BandMatrix {
  rows: number;
  /** Per block: its first row, first column and end column. */
  blocks: Int32Array;
  values: Float64Array;
}

const BLOCK = 4;

/** `fill` writes the four rows from `firstRow` into zeroed buffers; rows past the end stay zero. */
function pack(
  rows: number,
  columns: number,
  lastBlockFirst: boolean,
  fill: (firstRow: number, lines: Float64Array[]) => void,
): BandMatrix {
  const count = Math.ceil(rows / BLOCK);
  const blocks = new Int32Array(3 * count);
  const lines = Array.from({ length: BLOCK }, () => new Float64Array(columns));
  const [a, b, c, d] = lines;
  const values: number[] = [];
  for (let block = 0; block < count; block++) {
    const firstRow = BLOCK * (lastBlockFirst ? count - 1 - block : block);
    for (const line of lines) line.fill(0);
    fill(firstRow, lines);
    let [start, end] = [0, columns];
    while (start < end && a[start] === 0 && b[start] === 0 && c[start] === 0 && d[start] === 0) start++;
    while (end > start && a[end - 1] === 0 && b[end - 1] === 0 && c[end - 1] === 0 && d[end - 1] === 0) end--;
    blocks.set([firstRow, start, end], 3 * block);
    for (let j = start; j < end; j++) values.push(a[j], b[j], c[j], d[j]);
  }
  return { rows, blocks, values: new Float64Array(values) };
}

/** Packs the matrix whose entry (i, j) is `source[i * rowStride + j * columnStride]`. */
function packStrided(
  source: Float64Array,
  rows: number,
  columns: number,
  rowStride: number,
  columnStride: number,
): BandMatrix {
  return pack(rows, columns, false, (firstRow, lines) => {
    for (let i = firstRow; i < Math.min(firstRow + BLOCK, rows); i++) {
      const line = lines[i - firstRow];
      for (let j = 0; j < columns; j++) line[j] = source[i * rowStride + j * columnStride];
    }
  });
}

/** A matrix and its transpose, for a linear map and the pull-back of a gradient through it. */
export interface LinearMap {
  forward: BandMatrix;
  backward: BandMatrix;
}

export function linearMap(rowMajor: Float64Array, rows: number, columns: number): LinearMap {
  return {
    forward: packStrided(rowMajor, rows, columns, columns, 1),
    backward: packStrided(rowMajor, columns, rows, 1, columns),
  };
}

/**
 * Substitution as a product: `multiply(solver, x, x)` overwrites x with inverse(L) x, or with inverse(L') x if
 * `transposed`. Each block's rows give its four unknowns from their right-hand sides and the entries already solved.
 */
export function triangularSolver({ size, lower, first, inverseDiagonal }: Cholesky, transposed: boolean): BandMatrix {
  const lastRow = new Int32Array(size);
  for (let i = 0; i < size; i++) lastRow.fill(i, first[i], i + 1);
  return pack(size, size, transposed, (firstRow, lines) => {
    const endRow = Math.min(firstRow + BLOCK, size);
    let [from, to] = [firstRow, endRow];
    for (let step = firstRow; step < endRow; step++) {
      const i = transposed ? firstRow + endRow - 1 - step : step;
      const line = lines[i - firstRow];
      const [start, end] = transposed ? [i + 1, lastRow[i] + 1] : [first[i], i];
      [from, to] = [Math.min(from, start), Math.max(to, end)];
      line[i] = inverseDiagonal[i];
      for (let k = start; k < end; k++) {
        const weight = -inverseDiagonal[i] * (transposed ? lower[k * size + i] : lower[i * size + k]);
        if (k < firstRow || k >= endRow) line[k] += weight;
        else for (let j = from; j < to; j++) line[j] += weight * lines[k - firstRow][j];
      }
    }
  });
}

/** out = matrix vector */
export function multiply({ rows, blocks, values }: BandMatrix, vector: Float64Array, out: Float64Array): void {
  let at = 0;
  for (let block = 0; block < blocks.length; block += 3) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let j = blocks[block + 1], end = blocks[block + 2]; j < end; j++, at = (at + 4) | 0) {
      const x = vector[j];
      a += values[at] * x;
      b += values[(at + 1) | 0] * x;
      c += values[(at + 2) | 0] * x;
      d += values[(at + 3) | 0] * x;
    }
    const row = blocks[block];
    out[row] = a;
    if (row + 1 < rows) out[row + 1] = b;
    if (row + 2 < rows) out[row + 2] = c;
    if (row + 3 < rows) out[row + 3] = d;
  }
}
