import { formatSignificant, formatToError } from "@bayesfold/core";
import {
  axisIndices,
  type BinValues,
  type ModelSettings,
  type ResolvedInputs,
  type TermSettings,
} from "@bayesfold/unfolding";
import { formatTable } from "../text-table.js";

const EDGE_DIGITS = 6;
const DATA_ERRORS = { poisson: "Poisson data", weighted: "weighted data", gaussian: "Gaussian data errors" };

/** A heading and the text for each measured truth bin. */
export type Column = [heading: string, cell: (bin: number) => string];

/** A column of numbers, each rounded to the place that the bin's `sd` justifies. */
export function roundedColumn(heading: string, values: BinValues, sd: BinValues): Column {
  return [heading, (bin) => formatToError(values[bin] ?? Number.NaN, sd[bin] ?? Number.NaN)];
}

/** One line per truth bin: its number and range, then `columns`. */
export function binTable({ truthEdges, labels }: ResolvedInputs, mean: BinValues, columns: Column[]): string {
  const axisTitles = truthEdges.map((_, axis) => {
    const unit = labels?.units?.[axis];
    return `${labels?.axes?.[axis] || (truthEdges.length > 1 ? "xyz"[axis] : "range")}${unit ? ` [${unit}]` : ""}`;
  });
  const rows = mean.map((value, bin) => {
    const ranges = axisIndices(truthEdges, bin).map((index, axis) =>
      truthEdges[axis]
        .slice(index, index + 2)
        .map((edge) => formatSignificant(edge, EDGE_DIGITS))
        .join(" to "),
    );
    return [`${bin + 1}`, ...ranges, ...(value === null ? ["unmeasured"] : columns.map(([, cell]) => cell(bin)))];
  });
  return formatTable([["bin", ...axisTitles, ...columns.map(([heading]) => heading)], ...rows], 0);
}

/** Such as `curvature on the ratio in bins 5 to 12`. */
export function describeTerms(terms: readonly TermSettings[]): string {
  const describe = ({ name, on, bins, weight }: TermSettings): string => {
    const ranges = (typeof bins?.[0] === "number" ? [bins] : bins) as number[][] | undefined;
    const where = ranges ? ` in bins ${ranges.map((range) => range.join(" to ")).join(" by ")}` : "";
    return `${weight && weight !== 1 ? `${weight} x ` : ""}${name}${on && on !== "counts" ? ` on the ${on}` : ""}${where}`;
  };
  return terms.map(describe).join(" + ");
}

/** The choices that shape the error bars, some of which are inferred from the input. */
export function describeModel({ dataErrors, simulationErrors, prior, likelihood }: ModelSettings): string {
  const simulation = `${simulationErrors ? "with" : "without"} the simulation's statistical error`;
  return `${DATA_ERRORS[dataErrors]}, ${simulation}, ${prior} prior${likelihood === "full" ? "" : `, ${likelihood} likelihood`}`;
}

/** What shows at a glance whether the misses and fakes were read. */
export function describeResponse(inputs: ResolvedInputs): string {
  const span = (fractions: number[]): string => {
    const filled = fractions.filter((fraction) => fraction > 0);
    const ends = [Math.min(...filled), Math.max(...filled)].map((fraction) => formatSignificant(fraction, 2));
    return [...new Set(ends)].join(" to ");
  };
  const parts = [
    `efficiency ${span(inputs.efficiency)}`,
    `acceptance ${span(inputs.acceptance)}`,
    inputs.diagonalFraction !== null && `${Math.round(100 * inputs.diagonalFraction)}% on the diagonal`,
    inputs.migrationCorrelation !== null && `truth-reco correlation ${inputs.migrationCorrelation.toFixed(2)}`,
  ];
  return parts.filter(Boolean).join(", ");
}
