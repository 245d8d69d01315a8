import { formatSignificant, roundToError } from "@bayesfold/core";
import { escapeLatex } from "./escape.js";

/** Text, a number (to three digits unless it says otherwise), a measurement rounded to its error, or a missing value. */
export type LatexCell = string | number | { value: number; digits: number } | { value: number; error: number } | null;

export interface LatexTable {
  caption: string;
  header: readonly string[];
  rows: readonly (readonly LatexCell[])[];
}

/** A `table` environment that needs no package. All text is escaped. */
export function encodeLatex({ caption, header, rows }: LatexTable): string {
  const alignment = header.map((_, column) => (rows.some((row) => typeof row[column] === "string") ? "l" : "r"));
  const line = (cells: readonly LatexCell[]): string => `    ${cells.map(typeset).join(" & ")} \\\\`;
  return [
    "\\begin{table}",
    "  \\centering",
    `  \\caption{${escapeLatex(caption)}}`,
    `  \\begin{tabular}{${alignment.join("")}}`,
    "    \\hline",
    line(header),
    "    \\hline",
    ...rows.map(line),
    "    \\hline",
    "  \\end{tabular}",
    "\\end{table}\n",
  ].join("\n");
}

function typeset(cell: LatexCell): string {
  if (typeof cell === "string") return escapeLatex(cell);
  const number = typeof cell === "number" ? { value: cell, digits: 3 } : cell;
  if (number === null || !Number.isFinite(number.value)) return "---";
  if ("digits" in number) return `$${withPowers(formatSignificant(number.value, number.digits))}$`;
  const { value, error, exponent } = roundToError(number.value, number.error);
  const pair = `${value} \\pm ${error}`;
  return `$${withPowers(exponent === 0 ? pair : `(${pair})e${exponent}`)}$`;
}

function withPowers(text: string): string {
  return text.replace(/e(-?\d+)/g, " \\times 10^{$1}");
}
