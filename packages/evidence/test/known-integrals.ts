import { logSumExp } from "@bayesfold/core";

const box = (count, lower, upper) =>
  Array.from({ length: count }, (_, i) => ({ name: `x${i}`, range: [lower, upper] }));
export const logNormal = (x, mean, sigma) =>
  -0.5 * ((x - mean) / sigma) ** 2 - Math.log(sigma * Math.sqrt(2 * Math.PI));
const logBall = (x, centre, sigma) => x.reduce((total, value) => total + logNormal(value, centre, sigma), 0);

/** A chain with correlation 0.9 between neighbours, a hundred times narrower than its prior. */
export function correlatedGaussian(dimension) {
  const logLikelihood = (x) => {
    let total = logNormal(x[0], 1, 0.2);
    for (let i = 1; i < dimension; i++) total += logNormal(x[i], 1 + 0.9 * (x[i - 1] - 1), 0.2 * Math.sqrt(0.19));
    return total;
  };
  return { model: { parameters: box(dimension, -10, 10), logLikelihood }, logEvidence: -dimension * Math.log(20) };
}

/** The width of the other coordinates is exp(x0 / 2), with x0 of width 1.5. */
export function funnel(dimension) {
  const logLikelihood = (x) => logNormal(x[0], 0, 1.5) + logBall(x.subarray(1), 0, Math.exp(x[0] / 2));
  const parameters = [{ name: "scale", range: [-10, 10] }, ...box(dimension - 1, -100, 100)];
  return { model: { parameters, logLikelihood }, logEvidence: -Math.log(20) - (dimension - 1) * Math.log(200) };
}

/** Three modes of unequal mass and width, hundreds of widths apart. */
export function separatedModes(dimension) {
  const logLikelihood = (x) =>
    logSumExp([
      Math.log(0.6) + logBall(x, -5, 0.02),
      Math.log(0.3) + logBall(x, 6, 0.015),
      Math.log(0.1) + logBall(x, 0.5, 0.025),
    ]);
  return { model: { parameters: box(dimension, -10, 10), logLikelihood }, logEvidence: -dimension * Math.log(20) };
}

export function modeOnBound(dimension) {
  const logLikelihood = (x) => logBall(x, 0, 0.001);
  return { model: { parameters: box(dimension, 0, 1), logLikelihood }, logEvidence: -dimension * Math.LN2 };
}

/** L = 1 on a tenth of the prior. */
export function plateau(outside) {
  const logLikelihood = ([x, y]) => (x < 0.25 && y > 0.3 && y < 0.7 ? 0 : outside);
  return { model: { parameters: box(2, 0, 1), logLikelihood }, logEvidence: Math.log(0.1) };
}

/** A ring of radius 2 and width 0.02, which no few normals fit. */
export function ring() {
  const logLikelihood = ([x, y]) => logNormal(Math.hypot(x, y), 2, 0.02);
  return { model: { parameters: box(2, -5, 5), logLikelihood }, logEvidence: Math.log((4 * Math.PI) / 100) };
}
