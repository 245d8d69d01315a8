import { InputError } from "@bayesfold/core";
import base64 from "base64-js";
import { isMapping } from "../schema/validator.js";

/** Rebuilds lists and mappings with `convert` applied to each member. Lists of finite numbers are passed over. */
function mapMembers(value: unknown, convert: (member: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.every(Number.isFinite) ? value : value.map(convert);
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, convert(member)]));
}

/**
 * Stands in for what JSON lacks: `{ "$float64": BASE64 }`, little-endian, for a Float64Array, and
 * `{ "$number": "-Infinity" }` for a number that is not finite.
 */
export function encodeNumbers(value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
  if (!(value instanceof Float64Array)) return mapMembers(value, encodeNumbers);
  return { $float64: base64.fromByteArray(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) };
}

export function decodeNumbers(value: unknown): unknown {
  if (isMapping(value) && typeof value.$number === "string") return Number(value.$number);
  if (!isMapping(value) || typeof value.$float64 !== "string") return mapMembers(value, decodeNumbers);
  try {
    return new Float64Array(base64.toByteArray(value.$float64).buffer);
  } catch {
    throw new InputError("a stored array is damaged");
  }
}
