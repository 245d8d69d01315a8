import type { Entry } from "@bayesfold/io";
import { LIMITS } from "@bayesfold/unfolding";
import { dataFiles } from "../state/data-files.js";
import { isMapping } from "../state/documents.js";
import type { SourceRole } from "../worker/previews.js";

/** An object of an added file, under the name that an analysis file gives it. */
export interface Offer extends Entry {
  source: string;
  file: string;
}

function fits({ type, shape }: Entry, role: SourceRole): boolean {
  const dimensions = shape.filter((size) => size > 1).length;
  const isHistogram = /^T(H\d|Profile)/.test(type);
  if (/RooUnfoldResponse/.test(type)) return role === "matrix";
  if (role === "events") return dimensions < 2 && !isHistogram;
  if (shape.some((size) => size > LIMITS.recoBins)) return false;
  return role === "matrix" ? shape.length === 2 : dimensions < 2 || isHistogram;
}

/** What the added files hold that could serve in this role. */
export function offersFor(role: SourceRole): Offer[] {
  return dataFiles.value.flatMap(({ file, entries }) =>
    entries
      .filter((entry) => fits(entry, role))
      .map((entry) => ({ ...entry, file: file.name, source: entry.name ? `${file.name}:${entry.name}` : file.name })),
  );
}

/** The source or numbers of a value that may also carry errors. */
export function contentsOf(value: unknown): unknown {
  return isMapping(value) ? value.values : value;
}

export function describeSource(value: unknown): string {
  const contents = contentsOf(value);
  const size = Array.isArray(contents) && [contents, contents[0]].filter(Array.isArray).map(({ length }) => length);
  return `${size ? `${size.join(" × ")} numbers` : contents}${isMapping(value) ? ", with errors" : ""}`;
}
