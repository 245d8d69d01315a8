/** numpy's codes: float, signed or unsigned integer, and the size in bytes. */
export type NumberType = "f2" | "f4" | "f8" | `${"i" | "u"}${1 | 2 | 4 | 8}`;

type Getter = (view: DataView, at: number, littleEndian: boolean) => number;

const GETTERS: Record<NumberType, Getter> = {
  f2: (view, at, little) => halfFloat(view.getUint16(at, little)),
  f4: (view, at, little) => view.getFloat32(at, little),
  f8: (view, at, little) => view.getFloat64(at, little),
  i1: (view, at) => view.getInt8(at),
  i2: (view, at, little) => view.getInt16(at, little),
  i4: (view, at, little) => view.getInt32(at, little),
  i8: (view, at, little) => Number(view.getBigInt64(at, little)),
  u1: (view, at) => view.getUint8(at),
  u2: (view, at, little) => view.getUint16(at, little),
  u4: (view, at, little) => view.getUint32(at, little),
  u8: (view, at, little) => Number(view.getBigUint64(at, little)),
};

export function isNumberType(code: string): code is NumberType {
  return Object.hasOwn(GETTERS, code);
}

export function byteSize(type: NumberType): number {
  return Number(type[1]);
}

/** `float64`, `uint16` and so on. */
export function typeName(type: NumberType): string {
  return `${{ f: "float", i: "int", u: "uint" }[type[0]]}${8 * byteSize(type)}`;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** Where numbers lie in a run of bytes: the first at `offset`, the others each `stride` bytes further. */
export interface NumberLayout {
  type: NumberType;
  littleEndian: boolean;
  offset: number;
  stride: number;
}

/** Fills all of `out`. */
export function decodeNumbers(bytes: Uint8Array, layout: NumberLayout, out: Float64Array): void {
  const { type, littleEndian, offset, stride } = layout;
  const view = viewOf(bytes);
  const get = GETTERS[type];
  for (let k = 0; k < out.length; k++) out[k] = get(view, offset + k * stride, littleEndian);
}

/** IEEE 754 binary16: a sign, five bits of exponent and ten of fraction. */
function halfFloat(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}
