/** A running product is flushed before a further factor could take it out of range. */
const SAFE = 1e100;

/**
 * Returns the function values -> sum weight ln(value), which is -Infinity if a value with weight is 0 or any is
 * negative. Values of equal weight are multiplied up first, so that one logarithm serves many.
 */
export function weightedLogSum(weights: Float64Array): (values: Float64Array) => number {
  const order = Int32Array.from(weights.keys()).sort((a, b) => weights[a] - weights[b]);
  const sorted = weights.toSorted();
  return (values) => sumInOrder(values, order, sorted);
}

function sumInOrder(values: Float64Array, order: Int32Array, weights: Float64Array): number {
  let total = 0;
  let product = 1;
  for (let i = 0; i < order.length; i++) {
    const value = values[order[i]];
    const weight = weights[i];
    if (value < 0) return -Infinity;
    if (weight === 0) continue;
    if (value > 1 / SAFE && value < SAFE) product *= value;
    else total += weight * Math.log(value);
    if (i + 1 === order.length || weights[i + 1] !== weight || product > SAFE || product < 1 / SAFE) {
      total += weight * Math.log(product);
      product = 1;
    }
  }
  return total;
}
