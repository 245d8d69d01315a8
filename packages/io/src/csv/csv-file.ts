import { InputError } from "@bayesfold/core";
import type { DataFile, Entry, FileContent, NumericArray } from "../data-file.js";
import { readText } from "../file-content.js";
import { FILE_LIMITS } from "../limits.js";
import { missingObject } from "../missing-object.js";
import { checkCountingRow, checkDecimalCommas, checkSkippedRows, checkUnitsRow } from "./ambiguities.js";
import { isNumeric, rises } from "./cell-numbers.js";
import { filledWidth, findLayout, hasNumbers, type Layout, loosely } from "./layout.js";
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
    if (layout.headers.length === 0) checkDecimalCommas(layout, "add a header that names the column or columns");
    checkSkippedRows(layout);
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

/** All numbers. One row or column gives a list. */
function readTable(layout: Layout): NumericArray {
  if (layout.preamble.length > 0)
    checkDecimalCommas(layout, "name the column after a colon, or start the title with #");
  checkSkippedRows(layout);
  checkCountingRow(layout);
  const columns = numberColumns(layout);
  if (layout.width === 1) checkUnitsRow(layout, 0);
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
  const numbersRows =
    labels.length > 1 && !isNumeric(corner) && rises(labels) && rises(sample.map(({ cells }) => cells[first] ?? ""));
  const isRemark = (column: number): boolean =>
    header[column] !== undefined &&
    sample.some(({ cells }) => cells[column]) &&
    !sample.some(({ cells }) => isNumeric(cells[column] ?? "") || /\d/.test(cells[column]));
  return all.slice(first + Number(numbersRows), all.findLastIndex((column) => !isRemark(column)) + 1);
}
