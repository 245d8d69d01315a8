import { formatSignificant } from "@bayesfold/core";
import { axisIndices, type ResolvedInputs } from "@bayesfold/unfolding";
import { type CsvColumn, type LatexColumn, withUnit } from "./tables.js";

const AXIS_LETTERS = "xyz";
/** Enough for any binning, and few enough to turn 0.30000000000000004 back into 0.3. */
const EDGE_DIGITS = 12;

export interface BinAxis {
  name: string;
  unit?: string;
  /** The edges along this axis of a bin of the flattened spectrum. */
  range(bin: number): { low: number; high: number };
}

export function binAxes(edges: readonly number[][], labels?: ResolvedInputs["labels"]): BinAxis[] {
  return edges.map((along, axis) => {
    const tidy = along.map((edge) => Number(edge.toPrecision(EDGE_DIGITS)));
    return {
      name: labels?.axes?.[axis] || AXIS_LETTERS[axis],
      unit: labels?.units?.[axis] || undefined,
      range(bin) {
        const index = axisIndices(edges, bin)[axis];
        return { low: tidy[index], high: tidy[index + 1] };
      },
    };
  });
}

/** `bin`, `low` and `high`; with several axes `x_low`, `x_high`, `y_low` and so on. */
export function csvBinColumns(edges: readonly number[][]): CsvColumn<number>[] {
  const ranges = binAxes(edges).flatMap(({ name, range }) =>
    (["low", "high"] as const).map(
      (end): CsvColumn<number> => [edges.length > 1 ? `${name}_${end}` : end, (bin) => range(bin)[end]],
    ),
  );
  return [["bin", (bin) => bin + 1], ...ranges];
}

export function latexBinColumns({ truthEdges, labels }: ResolvedInputs): LatexColumn<number>[] {
  const edge = (value: number): string => formatSignificant(value, 7).replace(/^-/, "−");
  return binAxes(truthEdges, labels).map(({ name, unit, range }) => [
    withUnit(name, unit),
    (bin) => `${edge(range(bin).low)} – ${edge(range(bin).high)}`,
  ]);
}
