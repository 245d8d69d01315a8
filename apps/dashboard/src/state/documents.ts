// An analysis file may be malformed while it is edited, so these functions assume nothing about its shape.
import { parseSource } from "@bayesfold/io";
import { baseName, type Mapping } from "../job.js";

export type Path = readonly (string | number)[];

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function valueAt(document: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Mapping | null | undefined)?.[step], document);
}

export function listAt(document: unknown, path: Path): unknown[] {
  const value = valueAt(document, path);
  return Array.isArray(value) ? value : [];
}

/** A copy with `value` at `path`, sharing all else. Undefined removes a key. */
export function withValue(document: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const member = withValue(valueAt(document, [step]), rest, value);
  if (typeof step === "number") return Object.assign([...listAt(document, [])], { [step]: member });
  const copy: Mapping = { ...(isMapping(document) ? document : {}), [step]: member };
  if (member === undefined) delete copy[step];
  return copy;
}

/** A path as errors write it, such as `backgrounds[0].counts`. */
export function fieldName(path: Path): string {
  return path.map((step, i) => (typeof step === "number" ? `[${step}]` : i > 0 ? `.${step}` : step)).join("");
}

/** Errors may call an item by its name, as in `models["Peak"].weight`, while controls know their place in the list. */
export function byPosition(field: string, document: unknown): string {
  return field.replace(/^(\w+)\[(".*")\]/, (named: string, key: string, name: string): string => {
    const index = listAt(document, [key]).findIndex((item) => JSON.stringify(valueAt(item, ["name"])) === name);
    return index < 0 ? named : `${key}[${index}]`;
  });
}

/** Equality of contents. Shared parts are not looked into, and an instance such as a file equals only itself. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (!isMapping(a) || !isMapping(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** The name of the file that each text in a document would stand for if it were a source. */
export function fileNamesIn(document: unknown): string[] {
  if (typeof document === "string") return [baseName(parseSource(document).file)];
  if (typeof document !== "object" || document === null) return [];
  return typeof valueAt(document, [0]) === "number" ? [] : Object.values(document).flatMap(fileNamesIn);
}

/** `stem`, numbered if one of the items already has that name. */
export function unusedName(stem: string, items: readonly unknown[]): string {
  const taken = items.map((item) => valueAt(item, ["name"]));
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}${count}`;
  return name;
}
