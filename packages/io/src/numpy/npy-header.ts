import { InputError } from "@bayesfold/core";
import { isNumberType, type NumberLayout, viewOf } from "../binary-numbers.js";

export const NPY_MAGIC: readonly number[] = [0x93, ...new TextEncoder().encode("NUMPY")];

/** A plain array has one field, without a name; an array of records has one for each member. */
export interface Field {
  name: string;
  /** numpy's code, such as `<f8`. */
  code: string;
  /** Absent unless the field holds real numbers. */
  layout?: NumberLayout;
}

export interface NpyHeader {
  shape: number[];
  fortranOrder: boolean;
  fields: Field[];
  /** Where the cells begin, and the bytes of each. */
  start: number;
  cellBytes: number;
}

/** The header is a Python dictionary: `{'descr': '<f8', 'fortran_order': False, 'shape': (2, 3), }`. */
export function parseNpyHeader(bytes: Uint8Array): NpyHeader {
  if (NPY_MAGIC.some((byte, k) => bytes[k] !== byte)) throw new InputError("not a numpy file");
  const truncated = new InputError("the file is truncated within its header");
  if (bytes.length < 12) throw truncated;
  const view = viewOf(bytes);
  const [textStart, length] = bytes[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  const start = textStart + length;
  if (start > bytes.length) throw truncated;

  const text = new TextDecoder().decode(bytes.subarray(textStart, start)).replaceAll('"', "'");
  const sizes = /'shape': *\(([\dL, ]*)\)/.exec(text)?.[1];
  const order = /'fortran_order': *(True|False)/.exec(text)?.[1];
  const description = /'descr': *('[^']*'|\[.*\])/.exec(text)?.[1];
  if (sizes === undefined || !order || !description) throw new InputError("the file's header is damaged");
  const shape = (sizes.match(/\d+/g) ?? []).map(Number);
  return { shape, fortranOrder: order === "True", start, ...parseFields(description, start) };
}

function parseFields(description: string, start: number): Pick<NpyHeader, "fields" | "cellBytes"> {
  const members = description.startsWith("[")
    ? Array.from(description.matchAll(/\('([^']*)', *'([^']*)'\)/g), ([, name, code]) => ({ name, code }))
    : [{ name: "", code: description.slice(1, -1) }];
  const isNested = description.startsWith("[") && description.split("'").length !== 4 * members.length + 1;
  if (isNested || members.length === 0) return { fields: [{ name: "", code: "nested records" }], cellBytes: 0 };

  // The number in a code counts bytes, except that U counts characters of four bytes.
  const sizes = members.map(({ code }) => Number(/\d+/.exec(code)?.[0] ?? 0) * (code[1] === "U" ? 4 : 1));
  const cellBytes = sizes.reduce((sum, size) => sum + size);
  const isPickled = members.some(({ code }) => code[1] === "O");
  let offset = start;
  const fields = members.map(({ name, code }, k): Field => {
    const type = code.slice(1).replace("b1", "u1");
    const place = { littleEndian: code[0] !== ">", offset, stride: cellBytes };
    offset += sizes[k];
    return { name, code, ...(isNumberType(type) && !isPickled && { layout: { type, ...place } }) };
  });
  return { fields, cellBytes };
}
