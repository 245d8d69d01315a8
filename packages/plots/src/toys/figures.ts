import type { Coverage, ToyEstimate, ToyStatistics, ToysResult } from "@bayesfold/unfolding";
import { mean, range } from "d3-array";
import { type Binning, truthBinning } from "../binning.js";
import { rangeOf } from "../draw/axis.js";
import { chart, type Panel } from "../draw/chart.js";
import { BLUE, DASHED, GREY, PALE_BLUE, VERMILION } from "../draw/colours.js";
import { area, band, horizontalRule, line, type Mark, type PointStyle, plusMinus, points } from "../draw/marks.js";
import type { Drawable } from "../draw/markup.js";
import { type Figure, type FigureSpec, inSections } from "../figure.js";
import { inputFigures } from "../unfold/figures.js";
import { histogramEdges } from "../unfold/marginals.js";
import { binnedChart, gapMarks } from "../unfold/spectrum-chart.js";

type Reading = (bin: ToyStatistics) => ToyEstimate | undefined;

const STACKED = 0.58;
const NOMINAL = { colour: GREY, dash: DASHED, thickness: 1.2, label: "Nominal" };

/** Draws per-bin estimates of a study over its truth binning. */
class BinCharts {
  readonly binning: Binning;

  constructor(private readonly result: ToysResult) {
    this.binning = truthBinning(result.inputs);
  }

  estimates(read: Reading, style: PointStyle = {}): Mark {
    const found = this.result.bins.map((bin) => (bin ? read(bin) : undefined));
    const values = found.map((estimate) => estimate?.value ?? null);
    return points(this.binning.edges, values, {
      ...style,
      errors: plusMinus(
        values,
        found.map((estimate) => estimate?.error ?? null),
      ),
    });
  }

  chart(panels: Panel[]): Drawable {
    const gaps = gapMarks(
      this.binning.edges,
      this.result.bins.map((bin) => bin && 0),
      "Unmeasured",
    );
    return chart(
      binnedChart(
        this.binning,
        panels.map((panel) => ({ ...panel, marks: [...gaps, ...panel.marks] })),
      ),
    );
  }
}

function scaled(estimate: ToyEstimate | undefined, factor: number): ToyEstimate | undefined {
  return estimate && { value: factor * estimate.value, error: factor * estimate.error };
}

function coverageFigure({ average }: ToysResult, charts: BinCharts): FigureSpec {
  const panel = (level: keyof Coverage, nominal: number): Panel => {
    const marks = [
      horizontalRule(nominal, NOMINAL),
      charts.estimates((bin) => scaled(bin[level], 100), { label: "Credible interval" }),
    ];
    if (average.byTotalUncertainty) {
      const style = { colour: BLUE, hollow: true, label: "Total uncertainty, with bias" };
      marks.unshift(charts.estimates((bin) => scaled(bin.byTotalUncertainty?.[level], 100), style));
    }
    const [low, high] = rangeOf(marks.flatMap(({ extent }) => extent));
    const y = { title: `${Math.round(nominal)}% coverage`, range: [Math.max(-3, low), Math.min(103, high)] as const };
    return { y, marks, height: STACKED };
  };
  const caption =
    "The percentage of toys whose interval held the truth. Points under the dashed line mean errors that are too small, or a bias.";
  return {
    id: "coverage",
    title: "Coverage",
    caption,
    draw: () => charts.chart([panel("coverage68", 68.27), panel("coverage95", 95)]),
  };
}

function pullsFigure(charts: BinCharts): FigureSpec {
  const panel = (title: string, nominal: number, read: Reading): Panel => ({
    y: { title },
    marks: [horizontalRule(nominal, NOMINAL), charts.estimates(read)],
    height: STACKED,
  });
  return {
    id: "pulls",
    title: "Pull mean and width",
    caption:
      "A pull is the posterior mean minus the truth, over the posterior standard deviation. Honest errors give a mean of 0 and a width of 1.",
    draw: () =>
      charts.chart([panel("Pull mean", 0, (bin) => bin.pullMean), panel("Pull width", 1, (bin) => bin.pullWidth)]),
  };
}

function biasFigure({ bins }: ToysResult, charts: BinCharts): FigureSpec {
  const draw = (): Drawable => {
    const sd = bins.map((bin) => (bin && bin.truth > 0 ? (100 * bin.meanSd) / bin.truth : null));
    const marks = [
      band(
        charts.binning.edges,
        plusMinus(
          sd.map(() => 0),
          sd,
        ),
        { colour: PALE_BLUE, label: "Mean posterior sd" },
      ),
      horizontalRule(0),
      charts.estimates(({ bias, truth }) => (truth > 0 ? scaled(bias, 100 / truth) : undefined), { label: "Bias" }),
    ];
    return charts.chart([{ y: { title: "Relative to the truth [%]" }, marks }]);
  };
  const caption =
    "The mean distance of the result from the truth, beside the uncertainty of one measurement. Bins whose truth is 0 appear only in the table.";
  return { id: "bias", title: "Bias", caption, draw };
}

function distributionFigure({ bins, total }: ToysResult): FigureSpec {
  const draw = (): Drawable => {
    const edges = histogramEdges(total.pulls);
    const pooled = total.pulls.density.map((_, i) => mean(bins, (bin) => bin?.pulls.density[i]) ?? 0);
    const xs = range(101).map((i) => total.pulls.low + (i / 100) * (total.pulls.high - total.pulls.low));
    const marks = [
      area(edges, pooled, { colour: PALE_BLUE }),
      line(edges, pooled, { colour: BLUE, label: "All bins" }),
      line(edges, total.pulls.density, { colour: VERMILION, thickness: 1.2, label: "The total" }),
      line(
        xs,
        xs.map((x) => Math.exp(-0.5 * x * x) / Math.sqrt(2 * Math.PI)),
        { ...NOMINAL, label: "Standard normal" },
      ),
    ];
    return chart({
      x: { title: "Pull", range: [total.pulls.low, total.pulls.high] },
      panels: [{ y: { title: "Density", fromZero: true }, marks }],
    });
  };
  return {
    id: "pull-distribution",
    title: "Distribution of the pulls",
    caption: "The pulls of all bins together, and of their sum. Pulls beyond the axis are left out.",
    draw,
  };
}

export function toysFigures(result: ToysResult): Figure[] {
  const charts = new BinCharts(result);
  const specs = [
    coverageFigure(result, charts),
    pullsFigure(charts),
    biasFigure(result, charts),
    distributionFigure(result),
  ];
  return [
    ...inSections({ title: result.inputs.title, converged: result.converged }, [["Toy study", specs]]),
    ...inputFigures(result.inputs),
  ];
}
