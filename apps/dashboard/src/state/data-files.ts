import { DATA_EXTENSIONS, type Entry } from "@bayesfold/io";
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

export function addDataFile(added: DataFile): void {
  removeDataFile(added.file.name);
  dataFiles.value = [...dataFiles.value, added];
}

/** Whether a document reads any file, added or not. No example does. */
export function namesDataFiles(document: unknown): boolean {
  return fileNamesIn(document).some((name) =>
    DATA_EXTENSIONS.some((ending) => name.toLowerCase().endsWith(`.${ending}`)),
  );
}

/** The added files that a document, or a single source, names. */
export function filesNamedIn(document: unknown): File[] {
  const names = fileNamesIn(document);
  return dataFiles.value.map(({ file }) => file).filter(({ name }) => names.includes(name));
}
