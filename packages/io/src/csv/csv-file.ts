import { InputError } from "@bayesfold/core";
import type { DataFile, Entry, FileContent, NumericArray } from "../data-file.js";
import { readText } from "../file-content.js";
import { FILE_LIMITS } from "../limits.js";
import { missingObject } from "../missing-object.js";
import { isNumeric } from "./cell-numbers.js";
import { filledWidth, findLayout, hasNumbers, type Layout } from "./layout.js";
import { readColumns } from "./read-columns.js";
import { forEachRow, lineAt } from "./rows.js";

export async function openCsv(content: FileContent): Promise<DataFile> {
  const layout = findLayout(await readText(content, FILE_LIMITS.textBytes));
  return {
    list: async () => list(layout.oneColumn?.preamble.length ? layout.oneColumn : layout),
    read: async (object) => (object === undefined ? readTable(layout) : readColumn(layout, object)),
  };
}

function columnNames({ width, headers }: Layout): string[] {
  return Array.from({ length: width }, (_, column) => headers[0]?.[column] || `column${column + 1}`);
}

function list(layout: Layout): Entry[] {
  let rows = -layout.preamble.length;
  forEachRow(layout.text, layout.separator, () => rows++);
  return columnNames(layout).map((name, column) => {
    const readable = hasNumbers(layout.sample, column);
    return { name, type: readable ? "column" : "text", shape: [rows], title: "", readable };
  });
}

function readColumn(layout: Layout, name: string): NumericArray {
  const { oneColumn } = layout;
  const table = oneColumn && columnNamed(oneColumn, name) !== undefined ? oneColumn : layout;
  const column = columnNamed(table, name) ?? columnNumbered(table, name);
  checkUnitsRow(table, column, name);
  const values = readColumns(table, [column]);
  if (values.length === 0) throw new InputError("the column is empty");
  return { kind: "table", shape: [values.length], values };
}

function loosely(name: string): string {
  return name.toLowerCase().replace(/[\s_]+/g, " ");
}

/** Letter case and the blanks within a name count only where they tell two columns apart. */
function columnNamed({ headers, width }: Layout, name: string): number | undefined {
  for (const same of [(cell: string) => cell === name, (cell: string) => loosely(cell) === loosely(name)]) {
    for (const header of headers) {
      const columns = header.slice(0, width).flatMap((cell, column) => (same(cell) ? column : []));
      if (columns.length === 1) return columns[0];
      if (columns.length > 1) {
        throw new InputError(
          `several columns have this name; use ${columns.map((k) => `column${k + 1}`).join(" or ")}`,
        );
      }
    }
  }
  return undefined;
}

function columnNumbered(layout: Layout, name: string): number {
  const { text, preamble, width } = layout;
  const number = Number(/^column(\d+)$/i.exec(name)?.[1]);
  if (number >= 1 && number <= width) {
    checkUnnamedRead(layout);
    return number - 1;
  }
  const header = preamble.find(({ cells }) => cells.some((cell) => cell.toLowerCase() === name.toLowerCase()));
  if (!header) throw missingObject("column", name, columnNames(layout));
  const widest = layout.sample.find(({ cells }) => filledWidth(cells) === width) ?? layout.sample[0];
  throw new InputError(
    `the names in line ${lineAt(text, header.start)} do not match the ${width} cells of line ${lineAt(text, widest.start)}` +
      "; numbers with commas need quotes or another separator",
  );
}

/** A second row of text is passed over as units, unless it may be the first value mistyped: `12O0`, `about 1200`. */
function checkUnitsRow({ text, preamble }: Layout, column: number, name?: string): void {
  const [above, last] = preamble.slice(-2);
  if (!last || !above.cells[column] || filledWidth(above.cells) !== filledWidth(last.cells)) return;
  const cell = last.cells[column] ?? "";
  if (/^[-+]?\d(?!\/)|\s[-+]?\d[\d.,]*$/.test(cell) && loosely(cell) !== loosely(name ?? "")) {
    const advice = "correct the number, or start the rows above the header with #";
    throw new InputError(`line ${lineAt(text, last.start)}: "${cell}" may be a name or a mistyped number; ${advice}`);
  }
}

/** Refuses the layouts that only the name of a column can settle. */
function checkUnnamedRead({ text, preamble, sample, width, oneColumn }: Layout): void {
  if (oneColumn && preamble.length > 0) {
    const [{ cells, start }] = sample;
    const advice = "name the column after a colon, or start the title with #";
    throw new InputError(`line ${lineAt(text, start)}: "${cells.join(",")}" may be one number or two; ${advice}`);
  }
  const skipped = preamble.slice(0, -1).find(({ cells }) => cells.some(isNumeric) && filledWidth(cells) === width);
  if (skipped) {
    const [line, header] = [skipped, preamble[preamble.length - 1]].map(({ start }) => lineAt(text, start));
    throw new InputError(`line ${line} has numbers but line ${header} looks like the header; start comments with #`);
  }
}

/** All numbers. One row or column gives a list. */
function readTable(layout: Layout): NumericArray {
  const { text, sample, headers, width } = layout;
  checkUnnamedRead(layout);
  const firstLine = lineAt(text, sample[0].start);
  if (headers.length === 0 && sample.length > 1 && width > 2 && sample[0].cells.every((cell, k) => cell === `${k}`)) {
    const advice = "remove it if it numbers the columns, else write its first number as 0.0";
    throw new InputError(`line ${firstLine} reads 0, 1, 2 and may be a header; ${advice}`);
  }
  const columns = numberColumns(layout);
  if (width === 1) checkUnitsRow(layout, 0);
  const values = readColumns(layout, columns);
  const rows = values.length / columns.length;
  return {
    kind: "table",
    shape: rows === 1 || columns.length === 1 ? [values.length] : [rows, columns.length],
    values,
  };
}

/** The columns between row labels or a margin on the left and remarks on the right. */
function numberColumns({ sample, headers: [header = []], width }: Layout): number[] {
  const all = Array.from({ length: width }, (_, column) => column);
  const first = Math.max(
    0,
    all.findIndex((column) => hasNumbers(sample, column) && header[column] !== ""),
  );
  // Under a header such as `truth/reco,1,2,3` the first column numbers the rows.
  const [corner = "", ...labels] = header.slice(first, width);
  const numbersRows = labels.length > 1 && !isNumeric(corner) && labels.every(isNumeric);
  const isRemark = (column: number): boolean =>
    header[column] !== undefined &&
    sample.some(({ cells }) => cells[column]) &&
    !sample.some(({ cells }) => isNumeric(cells[column] ?? "") || /\d/.test(cells[column]));
  return all.slice(first + Number(numbersRows), all.findLastIndex((column) => !isRemark(column)) + 1);
}
