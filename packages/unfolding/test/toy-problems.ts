// An exponential spectrum in 6 truth bins, smeared into any number of reco bins. All contents are exact expectations.

export const truth = Array.from({ length: 6 }, (_, j) => 20000 * Math.exp(-j / 3));

export const scaled = (values, factor) =>
  values.map((value) => (Array.isArray(value) ? scaled(value, factor) : value * factor));
export const add = (a, b) => a.map((value, i) => value + b[i]);
export const total = (values) => values.reduce((a, b) => a + b);
/** As simulated with events of this weight. */
export const weighted = (values, weight) => ({ values, variances: scaled(values, weight) });

/** One row per truth bin. */
export function migrations({ recoBins = 12, efficiency = 0.6, stretch = 1, resolution = 0.45 } = {}) {
  return truth.map((events, j) => {
    const centres = Array.from({ length: recoBins }, (_, i) => ((i + 0.5) * truth.length) / recoBins);
    const shape = centres.map((x) => Math.exp(-0.5 * ((x - (j + 0.5) * stretch) / resolution) ** 2));
    return scaled(shape, (events * efficiency) / total(shape));
  });
}

export function fallingBackground(recoBins = 12) {
  return Array.from({ length: recoBins }, (_, i) => (12800 / recoBins) * Math.exp((-2 * i) / recoBins) + 0.37);
}

/** The simulation is exact unless it is given a `weight`. */
export function toyProblem({ weight = 0, background = undefined, ...detector } = {}) {
  const cells = migrations(detector);
  const signal = cells.reduce(add);
  const simulated = (values) => (weight ? weighted(values, weight) : values);
  return {
    data: (background ? add(signal, background) : signal).map(Math.round),
    response: { truthAxis: "rows", migrations: simulated(cells), truth: simulated(truth) },
  };
}

/** The first differences of the spectrum, squared. */
export const roughness = {
  kind: "regularizer",
  name: "roughness",
  create: () => ({
    value: (t) => t.reduce((sum, value, j) => sum + (j > 0 ? (value - t[j - 1]) ** 2 : 0), 0),
    gradient(t, out) {
      for (let j = 0; j < t.length; j++) out[j] = 2 * (2 * t[j] - (t[j - 1] ?? t[j]) - (t[j + 1] ?? t[j]));
    },
  }),
};
