import fc from "fast-check";
import { expect, test } from "vitest";
import { cholesky, inverse, linearMap, momentsOf, multiply, RandomStream, triangularSolver } from "../src/index.js";

const settings = { seed: 1, numRuns: 60 };
const size = fc.integer({ min: 1, max: 30 });

/** A band, with a second one 17 columns away and a full first column. */
function banded(rows, columns, band, seed) {
  const random = new RandomStream(seed);
  const inBand = (at) => Math.abs(Math.floor(at / columns) - (at % columns)) % 17 <= band || at % columns === 0;
  return new Float64Array(rows * columns).map((_, at) => (inBand(at) ? random.normal() : 0));
}

const naiveProduct = (entry, rows, x) =>
  Array.from({ length: rows }, (_, i) => x.reduce((sum, value, j) => sum + entry(i, j) * value, 0));

function expectClose(found, wanted) {
  expect(found.length).toBe(wanted.length);
  for (const [i, value] of wanted.entries()) expect(found[i]).toBeCloseTo(value, 8);
}

test("band products equal naive ones", () => {
  const property = fc.property(size, size, fc.nat(13), fc.nat(), (rows, columns, band, seed) => {
    const matrix = banded(rows, columns, band, seed);
    const { forward, backward } = linearMap(matrix, rows, columns);
    const [x, y] = [banded(1, columns, 99, seed + 1), banded(1, rows, 99, seed + 2)];
    const [there, back] = [new Float64Array(rows), new Float64Array(columns)];
    multiply(forward, x, there);
    multiply(backward, y, back);
    expectClose(
      there,
      naiveProduct((i, j) => matrix[i * columns + j], rows, x),
    );
    expectClose(
      back,
      naiveProduct((i, j) => matrix[j * columns + i], columns, y),
    );
  });
  fc.assert(property, settings);
});

test("triangular solvers and the inverse undo a banded positive-definite matrix", () => {
  const property = fc.property(size, fc.nat(13), fc.nat(), (n, band, seed) => {
    const root = banded(n, n, band, seed);
    const row = (i) => root.subarray(i * n, (i + 1) * n);
    const entry = (i, j) => row(i).reduce((sum, value, k) => sum + value * row(j)[k], i === j ? 1 : 0);
    const factor = cholesky(
      root.map((_, at) => entry(Math.floor(at / n), at % n)),
      n,
    );
    const x = banded(1, n, 99, seed + 1);
    const image = Float64Array.from(naiveProduct(entry, n, x));
    const inverted = inverse(factor);
    expectClose(
      naiveProduct((i, j) => inverted[i * n + j], n, image),
      x,
    );
    multiply(triangularSolver(factor, false), image, image);
    multiply(triangularSolver(factor, true), image, image);
    expectClose(image, x);
  });
  fc.assert(property, settings);
});

test("a singular matrix has no Cholesky factor", () => {
  expect(cholesky(Float64Array.of(1, 1, 1, 1), 2)).toBeUndefined();
});

test("moments equal naive ones, also far from zero", () => {
  const property = fc.property(size, fc.integer({ min: 1, max: 150 }), fc.nat(), (width, rows, seed) => {
    const centred = banded(rows, width, 999, seed);
    const average = (term) => naiveProduct((_, k) => term(k), 1, new Array(rows).fill(1 / rows))[0];
    const mean = Array.from({ length: width }, (_, i) => average((k) => centred[k * width + i]));
    const covariance = mean.flatMap((a, i) =>
      mean.map((b, j) => average((k) => (centred[k * width + i] - a) * (centred[k * width + j] - b))),
    );
    const found = momentsOf(
      centred.map((value) => value + 1e6),
      width,
    );
    expectClose(
      found.mean.map((value) => value - 1e6),
      mean,
    );
    expectClose(found.covariance, covariance);
  });
  fc.assert(property, settings);
});
