import { RankedColumn } from "./ranked-column.js";

// The diagnostics of Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), on chains split in half.

export interface Convergence {
  /** The lower of bulk and tail effective sample size. */
  ess: number;
  bulkEss: number;
  /** The larger of the rank-normalised and the folded split R-hat. */
  rhat: number;
}

/** Beyond this lag the autocorrelation is taken to stay where it is, which can only lower the ESS. */
const MAX_LAG = 400;
const SCORE_STEPS = 1024;

/** Tukey's lambda approximation to the normal quantile: within 0.02 up to three sd, which is ample for ranks. */
const normalScores = new Float64Array(SCORE_STEPS).map((_, i) => {
  const p = (i + 0.5) / SCORE_STEPS;
  return 4.91 * (p ** 0.14 - (1 - p) ** 0.14);
});

/** A series of `means.length` parts of `length` draws each, known by the parts' means and its sum of squares. */
class SplitSeries {
  private readonly within: number;
  private readonly pooled: number;

  constructor(
    private readonly means: readonly number[],
    squares: number,
    private readonly length: number,
  ) {
    const parts = means.length;
    let mean = 0;
    let meanSquares = 0;
    for (const value of means) {
      mean += value / parts;
      meanSquares += (value * value) / parts;
    }
    this.within = ((squares / (length * parts) - meanSquares) * length) / (length - 1);
    const between = (Math.max(0, meanSquares - mean * mean) * parts) / (parts - 1);
    this.pooled = (this.within * (length - 1)) / length + between;
  }

  rhat(): number {
    return this.within > 0 ? Math.sqrt(this.pooled / this.within) : Infinity;
  }

  /** Geyer's initial monotone sequence. `lagged` sums score[t] * score[t + lag] over one part. */
  ess(lagged: (part: number, lag: number) => number): number {
    const { means, within, pooled, length } = this;
    if (!(pooled > 0)) return 0;
    const correlation = (lag: number): number => {
      let covariance = 0;
      for (let part = 0; part < means.length; part++)
        covariance += lagged(part, lag) - (length - lag) * means[part] ** 2;
      return 1 - (within - covariance / (length * means.length)) / pooled;
    };
    let pair = 1 + correlation(1);
    let time = 2 * pair - 1;
    for (let lag = 2; lag + 1 < length; lag += 2) {
      pair = Math.min(pair, correlation(lag) + correlation(lag + 1));
      if (!(pair > 0)) break;
      time += lag < MAX_LAG ? 2 * pair : pair * (length - lag);
      if (lag >= MAX_LAG) break;
    }
    const draws = length * means.length;
    return draws / Math.max(time, 1 / Math.log10(draws));
  }
}

/** Each draw's cell, and where the half chains, all of `length` draws, start among them. */
interface SplitChains {
  cell: Uint16Array;
  starts: number[];
  length: number;
}

function splitChains({ cell }: RankedColumn, chains: number): SplitChains {
  const chainLength = cell.length / chains;
  const length = chainLength >> 1;
  const starts: number[] = [];
  for (let start = 0; start < cell.length; start += chainLength) starts.push(start, start + chainLength - length);
  return { cell, starts, length };
}

/** The draws, seen through a table of one score per cell. */
function scoredSeries({ cell, starts, length }: SplitChains, score: Float64Array): SplitSeries {
  const means: number[] = [];
  let squares = 0;
  for (const start of starts) {
    let total = 0;
    for (let i = start, end = start + length; i < end; i++) {
      const value = score[cell[i]];
      total += value;
      squares += value * value;
    }
    means.push(total / length);
  }
  return new SplitSeries(means, squares, length);
}

/** Normal scores of the ranks by distance from `origin`; from below all cells, those are the plain ranks. */
function rankScores(ranked: RankedColumn, origin: number): Float64Array {
  const { below, cells } = ranked;
  const scores = new Float64Array(cells);
  const from = ranked.centre(Math.max(origin, 0));
  let [left, right, seen] = [origin, origin + 1, 0];
  while (left >= 0 || right < cells) {
    const goLeft = right >= cells || (left >= 0 && from - ranked.centre(left) < ranked.centre(right) - from);
    const cell = goLeft ? left-- : right++;
    const count = below[cell + 1] - below[cell];
    if (count > 0) scores[cell] = normalScores[Math.floor(((seen + count / 2) / below[cells]) * SCORE_STEPS)];
    seen += count;
  }
  return scores;
}

function laggedScores(cell: Uint16Array, start: number, end: number, score: Float64Array, lag: number): number {
  let total = 0;
  for (let i = start + lag; i < end; i++) total += score[cell[i]] * score[cell[i - lag]];
  return total;
}

/** An indicator of a tail is mostly zero, so its lagged products need only the places of the draws in that tail. */
function tailEss({ cell, starts, length }: SplitChains, firstCell: number, lastCell: number): number {
  const span = lastCell - firstCell;
  const inTail = (i: number): boolean => (cell[i] - firstCell) >>> 0 <= span;
  const places: number[] = [];
  const bounds = [0];
  const means: number[] = [];
  for (const start of starts) {
    const before = places.length;
    for (let i = start, end = start + length; i < end; i++) if (inTail(i)) places.push(i);
    bounds.push(places.length);
    means.push((places.length - before) / length);
  }
  return new SplitSeries(means, places.length, length).ess((part, lag) => {
    let pairs = 0;
    for (let k = bounds[part]; k < bounds[part + 1]; k++) {
      if (places[k] - lag >= starts[part] && inTail(places[k] - lag)) pairs++;
    }
    return pairs;
  });
}

/** `values` holds one quantity's draws, chain after chain. A quantity that never moves has ESS 0. */
export function diagnose(values: Float64Array, chains: number): Convergence {
  const ranked = new RankedColumn(values);
  const split = splitChains(ranked, chains);
  const cellAt = (probability: number): number => ranked.cellOfRank(Math.floor(probability * values.length));
  const scores = rankScores(ranked, -1);
  const bulk = scoredSeries(split, scores);
  const folded = scoredSeries(split, rankScores(ranked, cellAt(0.5)));
  const { cell, starts, length } = split;
  const bulkEss = bulk.ess((part, lag) => laggedScores(cell, starts[part], starts[part] + length, scores, lag));
  const lowTail = tailEss(split, 0, cellAt(0.05));
  const highTail = tailEss(split, cellAt(0.95), ranked.cells);
  return { ess: Math.min(bulkEss, lowTail, highTail), bulkEss, rhat: Math.max(bulk.rhat(), folded.rhat()) };
}
