import { InputError } from "@bayesfold/core";
import { checkValueCount } from "../limits.js";
import { CellNumbers, looksLikeNumber } from "./cell-numbers.js";
import { filledWidth, type Layout } from "./layout.js";
import { forEachRow, lineAt } from "./rows.js";

const TOTAL = /^\s*(total|sum)s?\b/i;

/** The numbers of some columns, row by row. One column alone may end before the others, as counts do beside edges. */
export function readColumns(layout: Layout, columns: readonly number[]): Float64Array {
  const { text, separator, sample, width } = layout;
  const fault = (start: number, reason: string, column?: number): InputError =>
    new InputError(`line ${lineAt(text, start)}${column === undefined ? "" : `, column ${column + 1}`}: ${reason}`);
  const numbers = new CellNumbers(separator === ";");
  let values = new Float64Array(1024);
  let count = 0;
  let gap: number | undefined;

  forEachRow(text, separator, ({ cells, start }) => {
    if (start < sample[0].start) return;
    if (cells.length < width || (cells.length > width && filledWidth(cells) > width)) {
      throw fault(start, wrongWidth(filledWidth(cells), layout));
    }
    if (TOTAL.test(cells[0])) throw fault(start, "this row looks like a total; remove it, or start it with #");
    for (const column of columns) {
      const cell = cells[column].trim();
      if (cell === "" && columns.length === 1) {
        gap ??= start;
        continue;
      }
      if (gap !== undefined) throw fault(gap, notANumber(""), column);
      const value = numbers.parse(cell, start);
      if (Number.isNaN(value)) throw fault(start, notANumber(cell), column);
      if (count === values.length) values = doubled(values);
      values[count++] = value;
    }
    checkValueCount(count);
  });

  for (const { cells, start } of sample) for (const cell of cells) numbers.observe(cell, start);
  const unclear = numbers.ambiguity();
  if (unclear) {
    const advice = "save the file comma-separated, with decimal points and no grouping";
    throw fault(unclear.start, `"${unclear.cell}" may have decimals or grouped thousands; ${advice}`);
  }
  return values.slice(0, count);
}

function doubled(values: Float64Array): Float64Array<ArrayBuffer> {
  const longer = new Float64Array(2 * values.length);
  longer.set(values);
  return longer;
}

function wrongWidth(found: number, { width, separator }: Layout): string {
  const hint = separator === "," ? "; numbers with commas need quotes or another separator" : "";
  return `${found} ${found === 1 ? "cell" : "cells"} where the table has ${width}${hint}`;
}

function notANumber(cell: string): string {
  if (cell === "") return "the cell is empty; write 0 if that is meant";
  const hint = looksLikeNumber(cell) ? "; write it without grouping thousands" : "";
  return `"${cell.slice(0, 40)}" is not a finite number${hint}`;
}
