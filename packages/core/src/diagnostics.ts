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

/** The draws' cells, seen through a table of one score per cell, as `parts` sequences of `length` draws. */
class ScoredSeries {
  private readonly means: Float64Array;
  private readonly within: number;
  private readonly pooled: number;

  constructor(
    private readonly split: SplitChains,
    score: Float64Array,
  ) {
    const { counts, length } = split;
    this.means = new Float64Array(counts.length);
    let [squares, mean, meanSquares] = [0, 0, 0];
    for (let part = 0; part < counts.length; part++) {
      const count = counts[part];
      let total = 0;
      for (let c = 0; c < score.length; c++) {
        total += count[c] * score[c];
        squares += count[c] * score[c] * score[c];
      }
      this.means[part] = total / length;
      mean += total / length / counts.length;
      meanSquares += (total / length) ** 2 / counts.length;
    }
    this.within = ((squares / (length * counts.length) - meanSquares) * length) / (length - 1);
    const between = (Math.max(0, meanSquares - mean * mean) * counts.length) / (counts.length - 1);
    this.pooled = (this.within * (length - 1)) / length + between;
  }

  rhat(): number {
    return this.within > 0 ? Math.sqrt(this.pooled / this.within) : Infinity;
  }

  /** Geyer's initial monotone sequence. `lagged` sums score[t] * score[t + lag] over one part. */
  ess(lagged: (part: number, lag: number) => number): number {
    const { means, within, pooled } = this;
    const { length } = this.split;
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

interface SplitChains {
  length: number;
  /** Per half chain: its draws' cells, and how many fell in each cell. */
  cells: Uint16Array[];
  counts: Int32Array[];
}

function countCells(cells: Uint16Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (let i = 0; i < cells.length; i++) counts[cells[i]]++;
  return counts;
}

function splitChains(ranked: RankedColumn, chains: number): SplitChains {
  const chainLength = ranked.cell.length / chains;
  const length = chainLength >> 1;
  const cells = Array.from({ length: 2 * chains }, (_, part) => {
    const start = (part >> 1) * chainLength + (part & 1) * (chainLength - length);
    return ranked.cell.subarray(start, start + length);
  });
  return { length, cells, counts: cells.map((part) => countCells(part, ranked.cells)) };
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

function laggedScores(cells: Uint16Array, score: Float64Array, lag: number): number {
  let total = 0;
  for (let i = lag; i < cells.length; i++) total += score[cells[i]] * score[cells[i - lag]];
  return total;
}

function positionsIn(cells: Uint16Array, indicator: Float64Array): number[] {
  const positions: number[] = [];
  for (let i = 0; i < cells.length; i++) if (indicator[cells[i]] > 0) positions.push(i);
  return positions;
}

/** An indicator of a tail is mostly zero, so its lagged products need only the draws in that tail. */
function laggedIndicator(cells: Uint16Array, indicator: Float64Array, positions: number[], lag: number): number {
  let total = 0;
  for (let k = 0; k < positions.length; k++) if (positions[k] >= lag) total += indicator[cells[positions[k] - lag]];
  return total;
}

function tailEss(split: SplitChains, size: number, firstCell: number, lastCell: number): number {
  const indicator = new Float64Array(size).fill(1, firstCell, lastCell + 1);
  const positions = split.cells.map((part) => positionsIn(part, indicator));
  return new ScoredSeries(split, indicator).ess((part, lag) =>
    laggedIndicator(split.cells[part], indicator, positions[part], lag),
  );
}

/** `values` holds one quantity's draws, chain after chain. A quantity that never moves has ESS 0. */
export function diagnose(values: Float64Array, chains: number): Convergence {
  const ranked = new RankedColumn(values);
  const split = splitChains(ranked, chains);
  const cellAt = (probability: number): number => ranked.cellOfRank(Math.floor(probability * values.length));
  const scores = rankScores(ranked, -1);
  const bulk = new ScoredSeries(split, scores);
  const folded = new ScoredSeries(split, rankScores(ranked, cellAt(0.5)));
  const bulkEss = bulk.ess((part, lag) => laggedScores(split.cells[part], scores, lag));
  const lowTail = tailEss(split, ranked.cells, 0, cellAt(0.05));
  const highTail = tailEss(split, ranked.cells, cellAt(0.95), ranked.cells);
  return { ess: Math.min(bulkEss, lowTail, highTail), bulkEss, rhat: Math.max(bulk.rhat(), folded.rhat()) };
}
