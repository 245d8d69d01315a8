import { byteSize, decodeNumbers, type NumberType } from "../binary-numbers.js";
import { checkValueCount } from "../limits.js";
import { decompress } from "./decompress.js";
import type { Page } from "./ntuple-schema.js";
import type { Storage } from "./storage.js";

/** Numbers are little-endian. A `split` page holds all their first bytes, then all second bytes, and so on. */
export interface Encoding {
  type: NumberType;
  packing: "plain" | "split" | "bits";
}

const PLAIN: NumberType[] = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8"];
const FIRST_PLAIN_CODE = 0x03;
const FIRST_SPLIT_CODE = 0x11;

/** Undefined for text, list offsets and floats of reduced precision. */
export function encodingOf(code: number): Encoding | undefined {
  if (code === 0) return { type: "u1", packing: "bits" };
  const plain = PLAIN[code - FIRST_PLAIN_CODE];
  const split = PLAIN.slice(2)[code - FIRST_SPLIT_CODE];
  return plain ? { type: plain, packing: "plain" } : split && { type: split, packing: "split" };
}

export async function columnValues(
  storage: Storage,
  pages: readonly Page[],
  encoding: Encoding,
): Promise<Float64Array> {
  const { type, packing } = encoding;
  const stride = byteSize(type);
  const total = pages.reduce((sum, { elements }) => sum + elements, 0);
  checkValueCount(total);
  const values = new Float64Array(total);
  let filled = 0;
  for (const { start, bytes, elements, hasChecksum } of pages) {
    const size = packing === "bits" ? Math.ceil(elements / 8) : elements * stride;
    const stored = await storage.bytes(start, bytes);
    if (hasChecksum) await (await import("./checksums.js")).checkPage(stored, await storage.bytes(start + bytes, 8));
    const page = await decompress(stored, size);
    if (page.length !== size) throw new Error("wrong page size");
    const layout = { type, littleEndian: true, offset: 0, stride };
    decodeNumbers(unpack(page, elements, encoding), layout, values.subarray(filled, filled + elements));
    filled += elements;
  }
  return values;
}

function unpack(page: Uint8Array, elements: number, { type, packing }: Encoding): Uint8Array {
  if (packing === "plain") return page;
  if (packing === "bits") return new Uint8Array(elements).map((_, k) => (page[k >> 3] >> (k & 7)) & 1);
  const size = byteSize(type);
  const joined = new Uint8Array(page.length);
  for (let byte = 0; byte < size; byte++) {
    for (let k = 0; k < elements; k++) joined[k * size + byte] = page[byte * elements + k];
  }
  if (type[0] === "i") undoZigzag(joined, size);
  return joined;
}

/** Split integers are stored as 0, -1, 1, -2, ... → 0, 1, 2, 3, ...: shift right, and invert if that dropped a 1. */
function undoZigzag(bytes: Uint8Array, size: number): void {
  for (let first = 0; first < bytes.length; first += size) {
    const inversion = -(bytes[first] & 1);
    for (let at = first, last = first + size - 1; at <= last; at++) {
      bytes[at] = ((bytes[at] >> 1) | (at < last ? bytes[at + 1] << 7 : 0)) ^ inversion;
    }
  }
}
