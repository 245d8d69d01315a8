import { xxhash3, xxhash64 } from "hash-wasm";
import { viewOf } from "../binary-numbers.js";

/** An LZ4 block follows its XXH64, big-endian. */
export async function checkLz4Block(checksum: Uint8Array, block: Uint8Array): Promise<void> {
  compare(await xxhash64(block), viewOf(checksum).getBigUint64(0));
}

/** An RNTuple page precedes its XXH3, little-endian. */
export async function checkPage(page: Uint8Array, checksum: Uint8Array): Promise<void> {
  compare(await xxhash3(page), viewOf(checksum).getBigUint64(0, true));
}

function compare(hexadecimal: string, stored: bigint): void {
  if (BigInt(`0x${hexadecimal}`) !== stored) throw new Error("wrong checksum");
}
