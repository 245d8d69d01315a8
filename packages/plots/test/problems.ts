import { readFileSync } from "node:fs";
import { RandomStream } from "@bayesfold/core";
import { range, sum } from "d3-array";

/** One of the bundled spectra, which are analysis files with every number inline. */
export function bundled(name) {
  return JSON.parse(readFileSync(new URL(`../../../test-data/spectra/${name}.json`, import.meta.url), "utf8"));
}

/** A falling spectrum on one to three axes that leaks into its neighbours. The `blind` bins are never seen. */
export function smeared(edges, { events = 20_000, decades = 1, blind = [], nuisances = 0 } = {}) {
  const random = new RandomStream("plots", edges.length);
  const lengths = edges.map((axis) => axis.length - 1);
  const cells = lengths.reduce(
    (inner, length) => range(length).flatMap((i) => inner.map((cell) => [...cell, i])),
    [[]],
  );
  const shape = (cell, slope) => events * 10 ** ((-slope * sum(cell, (i, a) => i / lengths[a])) / cell.length);
  const simulated = cells.map((cell) => 10 * shape(cell, decades));
  const closureTruth = cells.map((cell) => shape(cell, decades + 0.1));
  const leak = (a, b) => a.reduce((product, i, axis) => product * ([0.7, 0.15][Math.abs(i - b[axis])] ?? 0), 0.8);
  const rows = cells.map((reco) => cells.map((truth, j) => (blind.includes(j) ? 0 : leak(reco, truth))));
  const background = closureTruth.map((value) => 0.1 * value);
  return {
    truthEdges: edges,
    recoEdges: edges,
    data: rows.map((row, i) => random.poisson(sum(row, (p, j) => p * closureTruth[j]) + background[i])),
    response: {
      migrations: rows.map((row) => row.map((p, j) => p * simulated[j])),
      truthAxis: "columns",
      truth: simulated,
    },
    simulationErrors: false,
    backgrounds: [{ name: "other processes", counts: background, normUncertainty: 0.1 }],
    systematics: range(nuisances).map((k) => ({
      name: `detector_calibration_eigenvector_${k + 1}`,
      signal: cells.map((_, i) => (0.03 / (1 + k)) * Math.cos((k * i) / cells.length)),
    })),
    closureTruth,
  };
}
