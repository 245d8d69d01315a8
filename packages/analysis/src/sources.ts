import { InputError, isInputError, type Warning } from "@bayesfold/core";
import type { FileContent, NumericArray } from "@bayesfold/io";

/** Gives the content of a file named by an analysis file, by its path as written there. */
export type LoadFile = (path: string) => Promise<FileContent>;

/** Reads the sources of one analysis file, such as `mc.root:response`. */
export class Sources {
  /** What the readers had to say, each once. */
  readonly warnings: Warning[] = [];
  private reader?: Promise<(source: string) => Promise<NumericArray>>;

  constructor(private readonly load: LoadFile) {}

  /** `field` is where the analysis file names the source. */
  async read(source: string, field: string): Promise<NumericArray> {
    this.reader ??= import("./source-reader.js").then(({ checkedSourceReader }) => checkedSourceReader(this.load));
    try {
      const array = await (await this.reader)(source);
      for (const warning of array.warnings ?? []) {
        if (!this.warnings.some(({ message }) => message === warning.message)) this.warnings.push(warning);
      }
      return array;
    } catch (error) {
      throw isInputError(error) ? new InputError(error.message, field) : error;
    }
  }

  /** A source that must be one list of numbers: a histogram of any dimension, a column or a row. */
  async readList(source: string, field: string): Promise<NumericArray> {
    const array = await this.read(source, field);
    if (array.totals) throw new InputError(`${source} is a stored response; add /truth or /reco for a spectrum`, field);
    if (array.kind === "histogram" || array.shape.filter((size) => size > 1).length < 2) return array;
    const advice = "name one column or row of it, or store it flat with the first axis fastest";
    throw new InputError(`${source} is a ${array.shape.join(" x ")} table, not a list of numbers; ${advice}`, field);
  }
}
