import type { ModelSettings, ResultHeader } from "@bayesfold/unfolding";
import { range } from "d3-array";
import { axisTitle, type Binning, binLimits } from "../binning.js";
import type { Values } from "../draw/marks.js";
import { type Fact, measurement, significant, type Table, tableOf } from "../report/summary.js";

export type BinColumn = [string, (bin: number) => string] | false | undefined;

/** One row for each truth bin: its number, its limits, then the given columns. */
export function binTable(head: Omit<Table, "columns" | "rows">, binning: Binning, columns: BinColumn[]): Table {
  const limits = binning.axes.map((axis, a): BinColumn => [axisTitle(axis), (bin) => binLimits(binning, bin)[a]]);
  const shown = binning.hasEdges || binning.axes.length > 1 ? limits : [];
  return tableOf(head, range(binning.count), [["Bin", (bin) => String(bin + 1)], ...shown, ...columns]);
}

export function meanColumn(mean: Values, sd: Values): BinColumn {
  return ["Mean ± sd", (bin) => (mean[bin] === null ? "unmeasured" : measurement(mean[bin], sd[bin]))];
}

/** How the problem was set up and run. */
export function problemFacts({ inputs, seed, version, settings }: ResultHeader & { settings: ModelSettings }): Fact[] {
  const shape = (edges: number[][]): string => edges.map(({ length }) => length - 1).join(" × ");
  const facts: Fact[] = [
    ["Bins", `${shape(inputs.truthEdges)} truth, ${shape(inputs.recoEdges)} reco`],
    ["Likelihood", `${settings.likelihood}, with ${settings.dataErrors} data errors`],
    ["Prior", settings.prior],
    ["Simulation errors", settings.simulationErrors ? "included" : "not included"],
  ];
  if (inputs.backgrounds.length > 0) facts.push(["Backgrounds", inputs.backgrounds.map(({ name }) => name).join(", ")]);
  if (inputs.diagonalFraction !== null) facts.push(["Diagonal fraction", significant(inputs.diagonalFraction, 2)]);
  return [...facts, ["Seed", String(seed)], ["Bayesfold version", version]];
}
