import { looksLikeNumber } from "./cell-numbers.js";

const SAMPLE_LINES = 200;

/**
 * The separator that most lines with digits agree on; a blank stands for any run of blanks and tabs.
 * The comma comes last, because it may be the decimal sign.
 */
export function findSeparator(text: string): string {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/.+/g)) {
    // A quoted cell may contain any separator; all that matters here is whether it is a number.
    const unquoted = line.replace(/"([^"]*)"/g, (_, cell: string) => (looksLikeNumber(cell) ? "0" : "x"));
    if (/\d/.test(unquoted) && lines.push(unquoted) === SAMPLE_LINES) break;
  }
  const splitOn = (separator: string | RegExp): string[][] =>
    lines.map((line) => line.split(separator).map((cell) => cell.trim()));
  const hasNumber = (cells: string[]): boolean => cells.some(looksLikeNumber);
  const votes = (rows: string[][]): number =>
    rows.filter((cells) => cells.length > 1 && hasNumber(cells) && !cells.some((cell) => /\d,$/.test(cell))).length;

  const blankSeparated = lines.map((line) => line.trim().split(/[ \t]+/));
  const byComma = votes(splitOn(","));
  const candidates: [string, number][] = [
    [";", votes(splitOn(";"))],
    ["\t", votes(splitOn("\t"))],
    ["|", votes(splitOn("|"))],
    [" ", votes(blankSeparated.filter((cells) => cells.every((cell) => !cell.includes(",") || looksLikeNumber(cell))))],
    [",", byComma],
  ];
  // Lines that are numbers as they stand vote for a single column, which any separator gives.
  const single = lines.filter((line) => /^[^,\s]+$/.test(line.trim()) && looksLikeNumber(line.trim())).length;
  const most = Math.max(...candidates.map(([, count]) => count));
  if (most === 0 || (single > most && byComma === 0)) return ",";
  return candidates.find(([, count]) => count === most)?.[0] ?? ",";
}
