import { InputError } from "@bayesfold/core";
import type { NumericArray } from "../data-file.js";
import { isRecord, type Measurement, toNumber, type Uncertainty } from "./hepdata-table.js";

/**
 * Squared errors by row: the statistical ones if any is labelled so, else all, added in quadrature.
 * Counts with Poisson intervals get none, since those say nothing that the counts do not.
 */
export function variancesOf(
  rows: readonly Measurement[],
  values: Float64Array,
): Pick<NumericArray, "variances" | "warnings"> {
  const lists = rows.map(({ errors = [] }, row) => {
    if (!Array.isArray(errors) || !errors.every(isRecord)) throw new InputError(`row ${row + 1}: errors is not a list`);
    return errors as Uncertainty[];
  });
  const labels = [...new Set(lists.flat().map(labelOf))];
  if (labels.length === 0) return {};
  const statistical = labels.filter((label) => /stat/i.test(label));
  const used = statistical.length > 0 ? statistical : labels;

  const sides = lists.map((errors, row) =>
    errors.filter((error) => used.includes(labelOf(error))).map((error) => sidesOf(error, values[row], row)),
  );
  const variances = Float64Array.from(sides, (errors) =>
    errors.reduce((sum, [down, up]) => sum + ((down + up) / 2) ** 2, 0),
  );
  const arePoisson = values.every((count, row) => isPoissonInterval(count, variances[row]));
  const unused = labels.filter((label) => !used.includes(label));
  const message = `Only the HEPData table's statistical errors are used, not: ${unused.join(", ")}.`;
  return {
    ...(!arePoisson && { variances }),
    ...(unused.length > 0 && { warnings: [{ code: "hepdata-errors-unused", message }] }),
  };
}

function labelOf(error: Uncertainty): string {
  return String(error.label ?? "unlabelled");
}

/** The sizes of the downward and the upward error. Either may be a percentage, or empty if the error is one-sided. */
function sidesOf({ symerror, asymerror }: Uncertainty, value: number, row: number): number[] {
  return (asymerror ? [asymerror.minus, asymerror.plus] : [symerror, symerror]).map((side) => {
    if (side === "") return 0;
    const percent = typeof side === "string" && side.endsWith("%");
    return Math.abs(percent ? (toNumber(side.slice(0, -1), row) * value) / 100 : toNumber(side, row));
  });
}

/**
 * The usual 68% intervals of a count n have a half-width between sqrt(n) and Garwood's, which is near
 * sqrt(n) + 1/2 and reaches 0.92 at n = 0. The slack allows for rounded errors.
 */
function isPoissonInterval(count: number, variance: number): boolean {
  const excess = Math.sqrt(variance) - Math.sqrt(count);
  const slack = Math.min(0.05 * Math.sqrt(count), 0.5);
  return Number.isInteger(count) && excess >= -slack && excess <= (count === 0 ? 2 : 0.7) + slack;
}
