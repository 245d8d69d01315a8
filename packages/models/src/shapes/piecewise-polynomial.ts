const NODES = 7;
const PIECES_PER_UNIT = 32;

/** Chebyshev's nodes on [-1/2, 1/2], and the powers' coefficients in the Lagrange polynomial of each. */
const POSITIONS = Array.from({ length: NODES }, (_, j) => Math.cos((Math.PI * (j + 0.5)) / NODES) / 2);
const BASIS = POSITIONS.map((node) =>
  POSITIONS.filter((other) => other !== node).reduce(
    (product, root) =>
      product.concat(0).map((value, power) => ((product[power - 1] ?? 0) - root * value) / (node - root)),
    [1],
  ),
);

/**
 * Interpolates a smooth function on [0, limit] by polynomials of degree 6.
 * A look-up costs a fraction of an exponential, and special functions at the bin edges are most of a fit's time.
 * The table is made when it is first asked for.
 */
export function tabulate(exact: (x: number) => number, limit: number): () => Float64Array {
  let table: Float64Array | undefined;
  return () => {
    table ??= interpolate((x) => exact(x / PIECES_PER_UNIT), limit * PIECES_PER_UNIT + 1);
    return table;
  };
}

function interpolate(exact: (x: number) => number, pieces: number): Float64Array {
  const table = new Float64Array(NODES * pieces);
  for (let piece = 0; piece < pieces; piece++) {
    // Interpolating the departure from the middle value keeps rounding errors at the last digit.
    const middle = exact(piece + 0.5);
    for (let j = 0; j < NODES; j++) {
      const departure = exact(piece + 0.5 + POSITIONS[j]) - middle;
      for (let power = 0; power < NODES; power++) table[piece * NODES + power] += departure * BASIS[j][power];
    }
    table[piece * NODES] += middle;
  }
  return table;
}

export function lookUp(table: Float64Array, x: number): number {
  const position = x * PIECES_PER_UNIT;
  const piece = position | 0;
  const t = position - piece - 0.5;
  const i = Math.imul(piece, NODES);
  const square = t * t;
  const high = table[(i + 4) | 0] + t * table[(i + 5) | 0] + square * table[(i + 6) | 0];
  return table[i] + t * table[(i + 1) | 0] + square * (table[(i + 2) | 0] + t * table[(i + 3) | 0] + square * high);
}
