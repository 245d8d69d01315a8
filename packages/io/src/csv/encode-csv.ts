/** null is a missing number. */
export type CsvCell = string | number | boolean | null;

/** Text that a spreadsheet would run as a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

/** Numbers keep all their digits, missing ones read `nan`, and text that looks like a formula gets an apostrophe. */
export async function encodeCsv(rows: readonly (readonly CsvCell[])[]): Promise<string> {
  const { default: Papa } = await import("papaparse");
  const cells = rows.map((row) => row.map((cell) => (cell === null || Number.isNaN(cell) ? "nan" : cell)));
  // Quotes keep a cell whole where the spreadsheet splits on semicolons, and keep it from reading as a comment.
  const quotes = (cell: CsvCell): boolean => typeof cell === "string" && /[;\t#]/.test(cell);
  return `${Papa.unparse(cells, { newline: "\n", escapeFormulae: FORMULA, quotes })}\n`;
}
