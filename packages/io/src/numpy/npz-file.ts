import { InputError, isInputError } from "@bayesfold/core";
import { type UnzipFileInfo, unzipSync } from "fflate/browser";
import type { DataFile, FileContent } from "../data-file.js";
import { readBytes } from "../file-content.js";
import { checkBytes, FILE_LIMITS } from "../limits.js";
import { missingObject } from "../missing-object.js";
import { listNpy, readNpy } from "./npy-file.js";

const SUFFIX = ".npy";

/** An npz file is a zip archive with one npy file for each key. */
export async function openNpz(content: FileContent): Promise<DataFile> {
  const archive = await readBytes(content, FILE_LIMITS.binaryBytes);
  const keys = keysOf(archive);
  return {
    list: async () =>
      keys.flatMap((key) =>
        listNpy(extract(archive, key)).map((entry) => ({ ...entry, name: entry.name ? `${key}/${entry.name}` : key })),
      ),
    async read(object = keys.length === 1 ? keys[0] : undefined) {
      const key = keys.find((key) => object === key) ?? keys.find((key) => object?.startsWith(`${key}/`));
      if (object === undefined || key === undefined) throw missingObject("array", object, keys);
      return readNpy(extract(archive, key), object.slice(key.length).split("/").slice(1));
    },
  };
}

function keysOf(archive: Uint8Array): string[] {
  const names: string[] = [];
  unzip(archive, ({ name }) => {
    if (names.push(name) > archive.length) throw new Error("more entries than bytes");
    return false;
  });
  return names.filter((name) => name.endsWith(SUFFIX)).map((name) => name.slice(0, -SUFFIX.length));
}

function extract(archive: Uint8Array, key: string): Uint8Array {
  const wanted = key + SUFFIX;
  return unzip(archive, ({ name, originalSize }) => {
    if (name === wanted) checkBytes("the array", originalSize, FILE_LIMITS.binaryBytes);
    return name === wanted;
  })[wanted];
}

function unzip(archive: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(archive, { filter });
  } catch (error) {
    throw isInputError(error) ? error : new InputError("the file is truncated or damaged, or not an npz archive");
  }
}
