import type { ToyEstimate, ToyStatistics, ToysResult } from "@bayesfold/unfolding";
import { least, range } from "d3-array";
import { truthBinning } from "../binning.js";
import {
  BLANK,
  counted,
  type Fact,
  measurement,
  rounded,
  type Summary,
  significant,
  tableOf,
} from "../report/summary.js";
import { type BinColumn, binTable } from "../unfold/bin-table.js";
import { describeRegularization, problemFacts } from "../unfold/settings.js";

type Column = [string, (statistics: ToyStatistics) => string];

const TRUTHS = { simulation: "the simulation's", closureTruth: "the closure truth", given: "given" };

function estimate({ value, error }: ToyEstimate): string {
  return measurement(value, error);
}

function percent(fraction: ToyEstimate | undefined): string {
  return fraction ? `${(100 * fraction.value).toFixed(1)} ± ${(100 * fraction.error).toFixed(1)}%` : BLANK;
}

function columnsOf({ average }: ToysResult): Column[] {
  const columns: Column[] = [
    ["Truth", ({ truth, meanSd }) => rounded(truth, meanSd)],
    ["Bias", ({ bias }) => estimate(bias)],
    ["Mean sd", ({ meanSd }) => rounded(meanSd, meanSd)],
    ["Pull mean", ({ pullMean }) => estimate(pullMean)],
    ["Pull width", ({ pullWidth }) => estimate(pullWidth)],
    ["68% coverage", ({ coverage68 }) => percent(coverage68)],
    ["95% coverage", ({ coverage95 }) => percent(coverage95)],
  ];
  if (average.byTotalUncertainty)
    columns.push(["68%, with bias", (one) => percent(one.byTotalUncertainty?.coverage68)]);
  return columns;
}

function verdict({ settings, average, bins }: ToysResult): string {
  const regularization = describeRegularization(settings.regularizer, settings.tau, settings.tauAbs);
  const worst = least(range(bins.length), (bin) => bins[bin]?.coverage68.value ?? Infinity) ?? 0;
  const withBias =
    average.byTotalUncertainty &&
    ` With the total uncertainty, bias included, the average is ${percent(average.byTotalUncertainty.coverage68)}.`;
  return `In ${counted(settings.toys, "toy")} with ${regularization}, the 68% intervals held the truth ${percent(average.coverage68)} of the time on average, and least often in bin ${worst + 1} (${percent(bins[worst]?.coverage68)}).${withBias ?? ""} The mean pull width is ${estimate(average.pullWidth)}.`;
}

export function toysSummary(result: ToysResult): Summary {
  const { inputs, settings, converged, warnings, bins, chosenTau } = result;
  const columns = columnsOf(result);
  const perBin = columns.map(
    ([heading, cell], i): BinColumn => [
      heading,
      (bin) => (bins[bin] ? cell(bins[bin]) : i === 0 ? "unmeasured" : BLANK),
    ],
  );
  const note = "Truth, bias and sd are in events. The errors come from the finite number of toys.";
  const facts: Fact[] = [
    [
      "Toys",
      `${settings.toys}, of which ${result.unconverged.length} did not converge and ${result.failed.length} failed`,
    ],
    [
      "Drawn anew for each",
      [...settings.fluctuate, ...(settings.replicas ? ["stored replicas"] : [])].join(", ") || "nothing",
    ],
    ["True spectrum", TRUTHS[settings.truth] + (settings.tilt ? `, tilted by ${settings.tilt}` : "")],
  ];
  if (chosenTau) {
    const { median, low, high, atRangeEnd } = chosenTau;
    facts.push([
      "Chosen τ",
      `median ${significant(median)}, central 68% from ${significant(low)} to ${significant(high)}; ${atRangeEnd} at a range end`,
    ]);
  }
  return {
    title: inputs.title || "Toy study",
    answer: verdict(result),
    converged,
    warnings,
    facts: [...facts, ...problemFacts(result)],
    tables: [
      binTable({ id: "bins", title: "Each bin", note }, truthBinning(inputs), perBin),
      tableOf(
        { id: "sums", title: "Sums of bins" },
        [{ ...result.total, name: "Total" }, ...result.sums],
        [["Sum", ({ name }) => name], ...columns],
      ),
    ],
  };
}
