const NUMBER = /^[-+−]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)(?:e[-+−]?\d+)?$/i;
/** Digits with marks between them that may be decimal signs or may group thousands. */
const DIGITS = /^[-+−]?[.,]?\p{Nd}[\p{Nd}.,．'’\s]*(?:e[-+−]?\d+)?$/iu;
/** 1,234 and 1.234 read as a thousand or as one, depending on who wrote them. */
const MAYBE_THOUSANDS = /^[-+−]?[1-9]\d{0,2}[.,]\d{3}$/;
const MISSING = /^(?:[-+]?(?:nan|inf|infinity)|n\/?a|null|none|#.*[!?]|#N\/A|[-–—?.]+)$/i;

/** Whether a cell was meant as a number, or stands for a missing one, rather than being a name. */
export function isNumeric(cell: string): boolean {
  return DIGITS.test(cell) || MISSING.test(cell);
}

export function looksLikeNumber(cell: string): boolean {
  return DIGITS.test(cell) && !cell.endsWith(",");
}

/** Whether the cells are numbers in rising order, as those that label bins are. */
export function rises(cells: readonly string[]): boolean {
  const values = cells.map((cell) => Number(cell.replace(",", ".")));
  return cells.every((cell, k) => looksLikeNumber(cell) && (k === 0 || values[k] > values[k - 1]));
}

/** A cell and where its row begins. */
export interface Witness {
  cell: string;
  start: number;
}

/** Turns a file's cells into numbers, and learns meanwhile which decimal sign the file uses. */
export class CellNumbers {
  /** By sign, the first cell in which it can only be a decimal sign, and the first in which it may group thousands. */
  private readonly certain: Record<string, Witness | undefined> = {};
  private readonly doubtful: Record<string, Witness | undefined> = {};

  /** Semicolons are what spreadsheets write where the comma is the decimal sign and the point groups thousands. */
  constructor(private readonly pointMayGroup: boolean) {}

  /** NaN unless the cell is a finite number. */
  parse(cell: string, start: number): number {
    if (!NUMBER.test(cell)) return Number.NaN;
    const sign = decimalSign(cell);
    if (sign && !this.certain[sign])
      (MAYBE_THOUSANDS.test(cell) ? this.doubtful : this.certain)[sign] ??= { cell, start };
    const value = Number(sign === "," || cell.includes("−") ? cell.replace(",", ".").replaceAll("−", "-") : cell);
    return Number.isFinite(value) ? value : Number.NaN;
  }

  /** Takes note of a cell that is not read, but may show the file's decimal sign. */
  observe(cell: string, start: number): void {
    if (!MAYBE_THOUSANDS.test(cell)) this.parse(cell, start);
  }

  /** A parsed cell that the rest of the file does not settle. */
  ambiguity(): Witness | undefined {
    const unsettled = (sign: string, other: string, mayGroup: boolean): Witness | undefined =>
      this.certain[other] || (mayGroup && !this.certain[sign]) ? this.doubtful[sign] : undefined;
    return unsettled(",", ".", true) ?? unsettled(".", ",", this.pointMayGroup);
  }
}

function decimalSign(cell: string): string | undefined {
  if (cell.includes(".")) return ".";
  return cell.includes(",") ? "," : undefined;
}
