// Layouts with two plausible readings are refused, since a guess would change numbers silently.
import { InputError } from "@bayesfold/core";
import { isNumeric } from "./cell-numbers.js";
import { filledWidth, type Layout, loosely } from "./layout.js";
import { lineAt } from "./rows.js";

/** A second row of text is passed over as units, unless it may be the first value mistyped: `12O0`, `about 1200`. */
export function checkUnitsRow({ text, preamble }: Layout, column: number, name?: string): void {
  const [above, last] = preamble.slice(-2);
  if (!last || !above.cells[column] || filledWidth(above.cells) !== filledWidth(last.cells)) return;
  const cell = last.cells[column] ?? "";
  if (/^[-+]?\d(?!\/)|\s[-+]?\d[\d.,]*$/.test(cell) && loosely(cell) !== loosely(name ?? "")) {
    const advice = "correct the number, or start the rows above the header with #";
    throw new InputError(`line ${lineAt(text, last.start)}: "${cell}" may be a name or a mistyped number; ${advice}`);
  }
}

export function checkDecimalCommas({ text, sample: [{ cells, start }], oneColumn }: Layout, advice: string): void {
  if (oneColumn)
    throw new InputError(`line ${lineAt(text, start)}: "${cells.join(",")}" may be one number or two; ${advice}`);
}

/** Unless the user names one of a header's columns, a full row with numbers above that header may well be data. */
export function checkSkippedRows({ text, preamble, width }: Layout): void {
  const skipped = preamble.slice(0, -1).find(({ cells }) => cells.some(isNumeric) && filledWidth(cells) === width);
  if (skipped) {
    const [line, header] = [skipped, preamble[preamble.length - 1]].map(({ start }) => lineAt(text, start));
    throw new InputError(`line ${line} has numbers but line ${header} looks like the header; start comments with #`);
  }
}

/** pandas heads a bare matrix with its columns' numbers. */
export function checkCountingRow({ text, sample, headers, width }: Layout): void {
  if (headers.length === 0 && sample.length > 1 && width > 2 && sample[0].cells.every((cell, k) => cell === `${k}`)) {
    const advice = "remove it if it numbers the columns, else write its first number as 0.0";
    throw new InputError(`line ${lineAt(text, sample[0].start)} reads 0, 1, 2 and may be a header; ${advice}`);
  }
}
