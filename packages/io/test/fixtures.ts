import { readFileSync } from "node:fs";
import { openFile, sourceReader } from "../src/index.js";

export const bytesOf = (name) => readFileSync(new URL(`../../../test-data/formats/${name}`, import.meta.url));
export const read = sourceReader(async (name) => bytesOf(name));
export const numbers = async (source) => [...(await read(source)).values];
export const openText = (name, text) => openFile(name, new TextEncoder().encode(text));
export const range = (length, of = (k) => k) => Array.from({ length }, (_, k) => of(k));
