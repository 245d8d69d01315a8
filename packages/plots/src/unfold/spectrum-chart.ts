import type { ResolvedInputs } from "@bayesfold/unfolding";
import { pairs } from "d3-array";
import { type Binning, reciprocal, times } from "../binning.js";
import { type Range, spansDecades } from "../draw/axis.js";
import { automaticRange, type Chart, LOWER_PANEL, logRange, type Panel } from "../draw/chart.js";
import { DASHED, GREEN, LIGHT_BLUE, LIGHT_GREY, VERMILION } from "../draw/colours.js";
import { band, type Interval, line, type Mark, plusMinus, points, type Values, verticalBands } from "../draw/marks.js";

/** An unfolded spectrum and what it is compared with, all in the unit of `title`. */
export interface Spectrum {
  title: string;
  mean: Values;
  bars: Interval;
  barLabel: string;
  /** The uncertainty with the regularization bias. */
  total?: Values;
  truth?: Values;
  simulation?: Values;
}

const LARGEST_RATIO = 3;

export function referencesOf({ closureTruth, simulatedTruth }: ResolvedInputs): Pick<Spectrum, "truth" | "simulation"> {
  return { truth: closureTruth?.values, simulation: simulatedTruth };
}

/** The spectrum with `change` applied to every series. */
export function mapSpectrum(spectrum: Spectrum, change: (values: Values) => Values): Spectrum {
  const { mean, bars, total, truth, simulation } = spectrum;
  return {
    ...spectrum,
    mean: change(mean),
    bars: { low: change(bars.low), high: change(bars.high) },
    total: total && change(total),
    truth: truth && change(truth),
    simulation: simulation && change(simulation),
  };
}

export function inUnit(spectrum: Spectrum, { title, factors }: { title: string; factors: Values }): Spectrum {
  return { ...mapSpectrum(spectrum, (values) => times(values, factors)), title };
}

/** Grey stripes over the bins that have no value. */
export function gapMarks(edges: readonly number[], values: Values, label: string): Mark[] {
  const spans = pairs(edges).filter((_, bin) => values[bin] === null);
  return spans.length > 0 ? [verticalBands(spans, { colour: LIGHT_GREY, label })] : [];
}

function spectrumMarks(edges: readonly number[], { mean, bars, barLabel, total, truth, simulation }: Spectrum): Mark[] {
  const marks: Mark[] = [];
  if (total)
    marks.push(band(edges, plusMinus(mean, total, 0), { colour: LIGHT_BLUE, label: "Total uncertainty, with bias" }));
  if (simulation) marks.push(line(edges, simulation, { colour: GREEN, dash: DASHED, label: "Simulation" }));
  if (truth) marks.push(line(edges, truth, { colour: VERMILION, label: "Truth" }));
  return [...marks, points(edges, mean, { errors: bars, label: `Unfolded, ${barLabel}` })];
}

export function spectrumPanels(
  edges: readonly number[],
  spectrum: Spectrum,
  log: boolean = spansDecades(spectrum.mean),
): Panel[] {
  const gaps = gapMarks(edges, spectrum.mean, "Unmeasured");
  const marks = [...gaps, ...spectrumMarks(edges, spectrum)];
  const y = { title: spectrum.title, log, fromZero: true };
  const main = {
    y: {
      ...y,
      range: log
        ? logRange(spectrum.mean, [...(spectrum.truth ?? []), ...(spectrum.simulation ?? [])], marks)
        : automaticRange({ y, marks }),
    },
    marks,
  };
  const reference = spectrum.truth ?? spectrum.simulation;
  if (!reference) return [main];
  const ratio = inUnit(spectrum, {
    title: spectrum.truth ? "Ratio to truth" : "Ratio to sim.",
    factors: reciprocal(reference),
  });
  const ratioMarks = [...gaps, ...spectrumMarks(edges, ratio)];
  const [low, high] = automaticRange({ y: {}, marks: ratioMarks });
  const range: Range = [Math.max(0, Math.min(1, low)), Math.min(LARGEST_RATIO, Math.max(1, high))];
  return [main, { y: { title: ratio.title, range }, marks: ratioMarks, height: LOWER_PANEL }];
}

/** Panels over a binning, with the rows of an unrolled spectrum marked. */
export function binnedChart({ x, dividers }: Binning, panels: Panel[]): Chart {
  return { x, panels: panels.map((panel) => ({ ...panel, marks: [...panel.marks, ...dividers] })) };
}
