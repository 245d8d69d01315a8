import { InputError } from "@bayesfold/core";
import { isNumeric, rises } from "./cell-numbers.js";
import { type Comment, forEachRow, lineAt, type Row, separateComments } from "./rows.js";
import { findSeparator } from "./separator.js";

const SAMPLE_ROWS = 200;

/** How a file is laid out, as its first rows show. */
export interface Layout {
  /** The file without comments. */
  text: string;
  separator: string;
  /** The rows above the data, and the first rows of data. */
  preamble: Row[];
  sample: Row[];
  /** Cells in a row of data. */
  width: number;
  /** The rows and comments above the data that have a cell for each column, the likeliest header first. */
  headers: string[][];
  /** The other reading of a file whose every line is like `1,5`. */
  oneColumn?: Layout;
}

export function findLayout(raw: string): Layout {
  const { text, comments } = separateComments(raw);
  const separator = findSeparator(text);
  const squeezed = separator === " " ? text.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "") : text;
  const layout = layOut(squeezed, separator, comments);
  if (!mayBeDecimalCommas(layout)) return layout;
  const oneColumn = layOut(text, ";", comments);
  return layout.sample.some(({ cells }) => cells.length === 1) ? oneColumn : { ...layout, oneColumn };
}

function layOut(text: string, separator: string, comments: readonly Comment[]): Layout {
  const rows: Row[] = [];
  const keep = ({ cells, start }: Row): number => rows.push({ cells: cells.map((cell) => cell.trim()), start });
  forEachRow(text, separator, keep, SAMPLE_ROWS);
  const first = firstDataRow(rows.map(({ cells }) => cells));
  if (first < 0) throw new InputError("found no row of numbers");
  const [preamble, sample] = [rows.slice(0, first), rows.slice(first)];

  const filled = Math.max(...sample.map(({ cells }) => filledWidth(cells)));
  const names = headerRows(preamble, sample, filled);
  const width = names.length > 0 ? filledWidth(names[0]) : filled;
  const firstLine = lineAt(text, sample[0].start);
  const above = comments.filter(({ line }) => line < firstLine).reverse();
  const headers = [...names, ...above.flatMap((comment) => commentedHeader(comment.text, separator, width))];
  return { text, separator, preamble, sample, width, headers };
}

/** The rows that name every column of numbers but perhaps the first: nearest the data first, units last. */
function headerRows(preamble: readonly Row[], sample: readonly Row[], width: number): string[][] {
  const padded = Math.max(...sample.map(({ cells }) => cells.length));
  const namesColumns = (cells: string[]): boolean =>
    filledWidth(cells) >= width &&
    filledWidth(cells) <= padded &&
    cells.every((cell, column) => cell !== "" || column === 0 || !hasNumbers(sample, column));
  const isUnits = (cells: string[]): number => Number(cells.every((cell) => /^([[(].*[\])])?$/.test(cell)));
  const rows = preamble.map(({ cells }) => cells).filter(namesColumns);
  return rows.reverse().sort((a, b) => isUnits(a) - isUnits(b));
}

/** numpy's savetxt writes the header as a comment, with whatever separator its author typed. */
function commentedHeader(comment: string, separator: string, width: number): string[][] {
  const splits = [separator, ",", /\s+/].map((by) => comment.split(by).map((name) => name.trim()));
  return splits.filter((names) => names.length === width && !names.every(isNumeric)).slice(0, 1);
}

/** A name without its letter case and spacing. */
export function loosely(name: string): string {
  return name.toLowerCase().replace(/[\s_]+/g, " ");
}

export function hasNumbers(rows: readonly Row[], column: number): boolean {
  return rows.some(({ cells }) => isNumeric(cells[column] ?? ""));
}

/** The number of cells without the empty ones that spreadsheets pad a row with. */
export function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** Titles and headers come first. Lines such as `Luminosity,139` count among them if a header follows. */
function firstDataRow(rows: readonly string[][]): number {
  const hasNumber = (cells: string[] | undefined): boolean => cells?.some(isNumeric) ?? false;
  for (const [k, cells] of rows.entries()) {
    const next = rows[k + 1];
    if (hasNumber(next) && isHeaderOf(cells, next)) return k + 1;
    if (isNumeric(cells.find((cell) => cell !== "") ?? "")) break;
  }
  return rows.findIndex(hasNumber);
}

function isHeaderOf(cells: readonly string[], next: readonly string[]): boolean {
  if (!cells.some(isNumeric)) return filledWidth(cells) >= filledWidth(next);
  if (filledWidth(cells) !== filledWidth(next)) return false;
  // Some columns are named by numbers: `low,high,2016`, or a matrix's bins after a corner cell.
  const above = cells.filter((_, column) => isNumeric(next[column] ?? ""));
  if (2 * above.filter((cell) => cell !== "" && !isNumeric(cell)).length >= above.length) return true;
  const [corner, ...labels] = cells.slice(0, filledWidth(cells));
  return rises(labels) && (corner === "" ? next[0] !== "" : !isNumeric(corner) && isNumeric(next[0]));
}

/** `1,5` is two cells or one decimal number, unless a header names two columns. */
function mayBeDecimalCommas({ text, separator, preamble, sample, width }: Layout): boolean {
  if (separator !== "," || width !== 2 || filledWidth(preamble.at(-1)?.cells ?? []) > 1) return false;
  const lineOf = ({ start }: Row): string => text.slice(start, start + 100).split("\n")[0];
  return sample.every((row) => /^[-+]?\d+(,\d+)?(e[-+]?\d+)?$/i.test(lineOf(row).trim()));
}
