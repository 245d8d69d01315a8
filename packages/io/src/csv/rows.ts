import { InputError } from "@bayesfold/core";
import Papa from "papaparse";

export interface Row {
  cells: string[];
  /** Where the row begins in the text. */
  start: number;
}

export interface Comment {
  line: number;
  text: string;
}

/** Only comments that begin this near the top are kept, as they may name the columns. */
const HEAD_LENGTH = 10_000;

/** A line that begins with #, %, // or ```, unless it is a spreadsheet's error value such as #N/A. */
const COMMENT = /^[ \t]*"?(?:#(?!N\/A|NAME\?|[A-Z/0]+!)|%|\/\/|```).*/gm;

/** The text with one kind of line end and its comments emptied, so that lines keep their numbers. */
export function separateComments(raw: string): { text: string; comments: Comment[] } {
  const lines = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
  const comments: Comment[] = [];
  const text = lines.replace(COMMENT, (comment: string, start: number) => {
    if (start < HEAD_LENGTH)
      comments.push({ line: lineAt(lines, start), text: comment.replace(/^[\s#%/]+/, "").trim() });
    return "";
  });
  return { text, comments };
}

/** Counted from 1. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Visits the rows that are not empty, up to `most`, one at a time: a long file is never held as cells. */
export function forEachRow(text: string, separator: string, visit: (row: Row) => void, most: number = Infinity): void {
  let start = 0;
  let visited = 0;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    fastMode: false,
    step({ data: cells, errors, meta }, parser): void {
      if (errors.length > 0) throw new InputError(`line ${lineAt(text, start)}: a quotation mark is out of place`);
      if (cells.some((cell) => cell.trim() !== "")) {
        visit({ cells, start });
        if (++visited >= most) parser.abort();
      }
      start = meta.cursor;
    },
  });
}
