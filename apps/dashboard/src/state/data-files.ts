import type { Entry } from "@bayesfold/io";
import { type Signal, signal } from "@preact/signals";
import { fileNamesIn } from "./documents.js";

export interface DataFile {
  file: File;
  entries: Entry[];
}

/** The files that sources can be chosen from. Both pages share them. */
export const dataFiles: Signal<DataFile[]> = signal([]);

export function removeDataFile(name: string): void {
  dataFiles.value = dataFiles.value.filter(({ file }) => file.name !== name);
}

/** The added files that a document, or a single source, names. */
export function filesNamedIn(document: unknown): File[] {
  const names = fileNamesIn(document);
  return dataFiles.value.map(({ file }) => file).filter(({ name }) => names.includes(name));
}
