const NODES = 300;

/** ln of the integral of exp(-a (q ln q - q + 1) - lambda (q - 1)) over q > 0, with q's mean and variance. */
function tilted(a: number, lambda: number): { logIntegral: number; mean: number; variance: number } {
  const width = 1 / Math.sqrt(1 + a);
  const [from, to] = [-16 * width, Math.min(4, 10 * width)];
  const step = (to - from) / NODES;
  let [total, first, second] = [0, 0, 0];
  for (let node = 0; node < NODES; node++) {
    const logQ = from + (node + 0.5) * step;
    const excess = Math.expm1(logQ);
    const weight = step * Math.exp(logQ - a * ((1 + excess) * logQ - excess) - lambda * excess);
    total += weight;
    first += weight * excess;
    second += weight * excess * excess;
  }
  return { logIntegral: Math.log(total), mean: 1 + first / total, variance: second / total - (first / total) ** 2 };
}

/**
 * ln of the integral of exp(-tauAbs sum p ln p) over the simplex, up to a constant, by the saddle point method. With
 * q = bins * p the integrand is a product over bins, and a multiplier holds the mean of q at 1.
 */
export function entropyLogNormalizer(tauAbs: number, bins: number): number {
  const a = tauAbs / bins;
  let lambda = 0.5 + 0.5 / (1 + a);
  let moments = tilted(a, lambda);
  for (let iteration = 0; iteration < 6; iteration++) {
    lambda += (moments.mean - 1) / moments.variance;
    moments = tilted(a, lambda);
  }
  return tauAbs * Math.log(bins) + bins * moments.logIntegral - Math.log(moments.variance) / 2;
}
