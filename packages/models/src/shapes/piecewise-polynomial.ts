const NODES = 7;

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
 * A smooth function on [0, limit], interpolated by polynomials of degree 6. A look-up costs a fraction of an
 * exponential, and special functions at the bin edges are most of a fit's time. The table is filled on first use.
 */
export class PiecewisePolynomial {
  private readonly coefficients: Float64Array;
  private isFilled = false;

  constructor(
    private readonly exact: (x: number) => number,
    readonly limit: number,
    private readonly piecesPerUnit: number,
  ) {
    this.coefficients = new Float64Array(NODES * (limit * piecesPerUnit + 1));
  }

  at(x: number): number {
    if (!this.isFilled) this.fill();
    const c = this.coefficients;
    const scaled = x * this.piecesPerUnit;
    const piece = scaled | 0;
    const t = scaled - piece - 0.5;
    const i = piece * NODES;
    const square = t * t;
    return (
      c[i] + t * c[i + 1] + square * (c[i + 2] + t * c[i + 3] + square * (c[i + 4] + t * c[i + 5] + square * c[i + 6]))
    );
  }

  private fill(): void {
    for (let piece = 0; piece * NODES < this.coefficients.length; piece++) {
      // Interpolating the departure from the middle value keeps rounding errors at the last digit.
      const middle = this.exact((piece + 0.5) / this.piecesPerUnit);
      for (let j = 0; j < NODES; j++) {
        const departure = this.exact((piece + 0.5 + POSITIONS[j]) / this.piecesPerUnit) - middle;
        for (let power = 0; power < NODES; power++)
          this.coefficients[piece * NODES + power] += departure * BASIS[j][power];
      }
      this.coefficients[piece * NODES] += middle;
    }
    this.isFilled = true;
  }
}
