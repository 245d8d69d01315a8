import { formatMeasurement, formatSignificant, formatToError, type Warning } from "@bayesfold/core";

export interface Table {
  id: string;
  title: string;
  note?: string;
  columns: string[];
  /** The first cell names its row. */
  rows: string[][];
}

export type Fact = [label: string, value: string];

/** A result in words and tables. Every string is plain text. */
export interface Summary {
  title: string;
  /** A sentence or two that say what was found. */
  answer: string;
  converged: boolean;
  warnings: Warning[];
  facts: Fact[];
  /** The most important first. */
  tables: Table[];
}

type Maybe = number | null | undefined;

export const BLANK = "–";

/** A table from its columns, each a heading and a way to fill it. One that is false or undefined is left out. */
export function tableOf<Row>(
  head: Omit<Table, "columns" | "rows">,
  rows: readonly Row[],
  columns: readonly ([string, (row: Row) => string] | false | undefined)[],
): Table {
  const present = columns.filter((column) => Array.isArray(column));
  return {
    ...head,
    columns: present.map(([heading]) => heading),
    rows: rows.map((row) => present.map(([, cell]) => cell(row))),
  };
}

export function significant(value: Maybe, digits: number = 3): string {
  return typeof value === "number" ? formatSignificant(value, digits) : BLANK;
}

/** The value to the decimal place that the error justifies. */
export function rounded(value: Maybe, error: Maybe): string {
  return typeof value === "number" ? formatToError(value, error ?? 0) : BLANK;
}

export function measurement(value: Maybe, error: Maybe): string {
  return typeof value === "number" ? formatMeasurement(value, error ?? 0) : BLANK;
}

export function interval(low: Maybe, high: Maybe, error: Maybe): string {
  return typeof low === "number" ? `${rounded(low, error)} to ${rounded(high, error)}` : BLANK;
}

/** A p-value counted from draws resolves nothing under one in a thousand. */
export function pValue(value: Maybe): string {
  return typeof value === "number" && value < 0.001 ? "under 0.001" : significant(value, 2);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
