import { type CsvCell, encodeCsv, encodeLatex, type LatexCell } from "@bayesfold/io";

/** Contents by path, with `/` between folders. */
export type ExportedFiles = Record<string, string | Uint8Array>;

/** A heading and the cell of each row. A column that no row has a cell for is left out. */
export type Column<Row, Cell> = readonly [heading: string, cell: (row: Row) => Cell | undefined];
export type CsvColumn<Row> = Column<Row, CsvCell>;
export type LatexColumn<Row> = Column<Row, LatexCell>;

function tabulate<Row, Cell>(
  rows: readonly Row[],
  columns: readonly Column<Row, Cell>[],
): { header: string[]; rows: (Cell | null)[][] } {
  const used = columns.filter(([, cell]) => rows.some((row) => cell(row) !== undefined));
  return {
    header: used.map(([heading]) => heading),
    rows: rows.map((row) => used.map(([, cell]) => cell(row) ?? null)),
  };
}

export function csvTable<Row>(rows: readonly Row[], columns: readonly CsvColumn<Row>[]): Promise<string> {
  const table = tabulate(rows, columns);
  return encodeCsv([table.header, ...table.rows]);
}

export interface Provenance {
  title?: string;
  converged: boolean;
}

/** What a table shows, under the analysis's title. A table travels alone, so it says if it is not to be trusted. */
export function describe({ title, converged }: Provenance, content: string): string {
  const heading = title ? `${title.replace(/\.$/, "")}. ` : "";
  return `${converged ? "" : "NOT CONVERGED. "}${heading}${content}`;
}

export function latexTable<Row>(caption: string, rows: readonly Row[], columns: readonly LatexColumn<Row>[]): string {
  return encodeLatex({ caption, ...tabulate(rows, columns) });
}

export function measurement(value: number | null, error: number | null): LatexCell {
  return value === null || error === null ? null : { value, error };
}

export function withUnit(name: string, unit: string | undefined): string {
  return unit ? `${name} [${unit}]` : name;
}
