import { type Convergence, diagnose } from "./diagnostics.js";
import { column, concatenate } from "./vector.js";

/** Chains of equal length: `values[(chain * length + draw) * width + column]`. */
export interface DrawTable {
  chains: number;
  length: number;
  width: number;
  values: Float64Array;
}

/** Joins rounds of sampling, each of which holds one stretch of rows per chain. */
export function joinRounds(rounds: readonly (readonly Float64Array[])[], width: number): DrawTable {
  const chains = rounds[0].length;
  const values = concatenate(rounds[0].flatMap((_, chain) => rounds.map((round) => round[chain])));
  return { chains, length: values.length / width / chains, width, values };
}

/** Every `step`th draw of each chain, with the first `width` columns. */
export function thinDraws(draws: DrawTable, step: number, width: number = draws.width): DrawTable {
  const length = Math.ceil(draws.length / step);
  const values = new Float64Array(draws.chains * length * width);
  for (let chain = 0; chain < draws.chains; chain++) {
    for (let draw = 0; draw < length; draw++) {
      const from = (chain * draws.length + draw * step) * draws.width;
      values.set(draws.values.subarray(from, from + width), (chain * length + draw) * width);
    }
  }
  return { chains: draws.chains, length, width, values };
}

export interface TableConvergence {
  /** The worst over `columns`. */
  ess: number;
  rhat: number;
  columns: Convergence[];
}

/** Diagnoses the first `count` columns. */
export function diagnoseTable({ values, width, chains }: DrawTable, count: number = width): TableConvergence {
  const columns = Array.from({ length: count }, (_, index) => diagnose(column(values, width, index), chains));
  return {
    ess: Math.min(...columns.map(({ ess }) => ess)),
    rhat: Math.max(...columns.map(({ rhat }) => rhat)),
    columns,
  };
}
