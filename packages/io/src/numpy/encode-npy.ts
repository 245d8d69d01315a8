import { viewOf } from "../binary-numbers.js";
import { cellCount } from "../shape.js";
import { NPY_MAGIC } from "./npy-header.js";

/** Numbers in row-major order. */
export interface ShapedValues {
  values: ArrayLike<number>;
  shape: readonly number[];
}

const VERSION = [1, 0];
/** The magic, the version and two bytes for the header's length. */
const PREFIX = 10;
const ALIGNMENT = 64;

/** An npy file of float64. */
export function encodeNpy({ values, shape }: ShapedValues): Uint8Array {
  if (cellCount(shape) !== values.length) throw new RangeError(`${values.length} numbers do not have shape ${shape}`);
  const sizes = shape.map((size) => `${size},`).join(" ");
  const dictionary = `{'descr': '<f8', 'fortran_order': False, 'shape': (${sizes})}`;
  const start = Math.ceil((PREFIX + dictionary.length + 1) / ALIGNMENT) * ALIGNMENT;
  const bytes = new Uint8Array(start + 8 * values.length);
  const view = viewOf(bytes);
  bytes.set([...NPY_MAGIC, ...VERSION]);
  view.setUint16(PREFIX - 2, start - PREFIX, true);
  bytes.set(new TextEncoder().encode(`${dictionary.padEnd(start - PREFIX - 1)}\n`), PREFIX);
  for (let k = 0; k < values.length; k++) view.setFloat64(start + 8 * k, values[k], true);
  return bytes;
}

/** An npz file. It is not compressed, since draws hardly compress, and its date is fixed, so reruns are identical. */
export async function encodeNpz(arrays: Readonly<Record<string, ShapedValues>>): Promise<Uint8Array> {
  const { zipSync } = await import("fflate/browser");
  const files = Object.entries(arrays).map(([key, array]) => [`${key}.npy`, encodeNpy(array)]);
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2000, 0, 1) });
}
