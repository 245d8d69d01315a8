import { checkComparisonFile, checkUnfoldingFile, fileKind, parseDocument } from "@bayesfold/analysis";
import { InputError } from "@bayesfold/core";
import { type Entry, openFile } from "@bayesfold/io";
import type { Mapping } from "../job.js";
import { byteSource } from "./file-access.js";

export type AnalysisKind = "unfolding" | "comparison";

export type Inspection =
  | { kind: "data"; entries: Entry[] }
  | { kind: AnalysisKind; document: Mapping }
  | { kind: "result"; resultKind: unknown };

/** The document as validation tidies it. A faulty one is kept as it is, for the form to show where the fault lies. */
function tidied(kind: AnalysisKind, document: unknown): Promise<Mapping> {
  try {
    JSON.stringify(document);
  } catch {
    throw new InputError("a YAML alias in the analysis file refers to a value that holds it");
  }
  const checked: Promise<unknown> = kind === "unfolding" ? checkUnfoldingFile(document) : checkComparisonFile(document);
  return checked.catch(() => document) as Promise<Mapping>;
}

/** A CSV file lists its columns, but its name alone is a source too: that of the whole table. */
function withWholeTable(entries: Entry[]): Entry[] {
  if (entries.length < 2 || entries[0].type !== "column") return entries;
  return [{ ...entries[0], name: "", type: "table", shape: [entries[0].shape[0], entries.length] }, ...entries];
}

/** What a file is, and what it holds. */
export async function inspectFile(file: File): Promise<Inspection> {
  const content = byteSource(file);
  if (/\.(json|ya?ml)$/i.test(file.name)) {
    const document = await parseDocument(file.name, content);
    const kind = fileKind(document);
    if (kind === "result") return { kind, resultKind: (document as Mapping).kind };
    if (kind) return { kind, document: await tidied(kind, document) };
    if (/\.json$/i.test(file.name) || !("dependent_variables" in Object(document))) {
      const kinds = "an analysis (which has `response` or `models`), a result or a HEPData table in YAML";
      throw new InputError(`${file.name}: is not ${kinds}`);
    }
  }
  const entries = await (await openFile(file.name, content)).list();
  return { kind: "data", entries: withWholeTable(entries.filter(({ readable }) => readable)) };
}

/** An analysis file that the user has typed. */
export async function parseAnalysis(kind: AnalysisKind, text: string): Promise<Mapping> {
  const document = await parseDocument("analysis.yaml", text);
  if (typeof document !== "object" || document === null || Array.isArray(document)) {
    throw new InputError("an analysis file is a list of `key: value` lines");
  }
  return tidied(kind, document);
}
