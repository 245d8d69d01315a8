import { InputError } from "@bayesfold/core";
import { unzlibSync } from "fflate/browser";
import { LZ4_uncompress } from "jsroot/io";
import { viewOf } from "../binary-numbers.js";
import { checkBytes, FILE_LIMITS } from "../limits.js";

/** Two letters for the algorithm, a version byte, and the packed and unpacked size in three bytes each. */
const BLOCK_HEADER = 9;
const LZ4_CHECKSUM = 8;

/** Each unpacks a block into `out` and returns the number of bytes written. */
const CODECS: Record<string, (block: Uint8Array, out: Uint8Array) => number | Promise<number>> = {
  ZL: unpackZlib,
  XZ: unpackLzma,
  L4: unpackLz4,
  ZS: unpackZstd,
};

/** Unpacks a stored object or basket of `size` bytes. jsroot's own decoders miss damage, and uproot's LZMA. */
export async function decompress(stored: Uint8Array, size: number): Promise<Uint8Array> {
  if (size <= stored.length) return stored;
  checkBytes("the object", size, FILE_LIMITS.binaryBytes);
  const out = new Uint8Array(size);
  const threeBytes = (at: number): number => stored[at] | (stored[at + 1] << 8) | (stored[at + 2] << 16);
  for (let read = 0, written = 0; written < size; ) {
    const codec = CODECS[String.fromCharCode(stored[read], stored[read + 1])];
    if (!codec) throw new InputError("the file is damaged, or compressed with none of zlib, LZMA, LZ4 and zstd");
    const [packed, unpacked] = [threeBytes(read + 3), threeBytes(read + 6)];
    const block = stored.subarray(read + BLOCK_HEADER, read + BLOCK_HEADER + packed);
    const target = out.subarray(written, written + unpacked);
    if (target.length !== unpacked || (await codec(block, target)) !== unpacked) throw new Error("wrong block size");
    read += BLOCK_HEADER + packed;
    written += unpacked;
  }
  return out;
}

function unpackZlib(block: Uint8Array, out: Uint8Array): number {
  const { length } = unzlibSync(block, { out });
  if (adler32(out) !== viewOf(block).getInt32(block.length - 4)) throw new Error("wrong checksum");
  return length;
}

/** The checksum that ends a zlib stream (RFC 1950), which fflate does not verify. */
function adler32(bytes: Uint8Array): number {
  const MODULUS = 65521;
  const RUN = 2048; // the sums of so many bytes stay within 31 bits
  let sum = 1;
  let sumOfSums = 0;
  for (let k = 0; k < bytes.length; ) {
    for (const end = Math.min(k + RUN, bytes.length); k < end; k++) {
      sum += bytes[k];
      sumOfSums += sum;
    }
    sum %= MODULUS;
    sumOfSums %= MODULUS;
  }
  return (sumOfSums << 16) | sum;
}

async function unpackLz4(block: Uint8Array, out: Uint8Array): Promise<number> {
  const packed = block.subarray(LZ4_CHECKSUM);
  await (await import("./checksums.js")).checkLz4Block(block, packed);
  return LZ4_uncompress(packed, out);
}

async function unpackLzma(block: Uint8Array, out: Uint8Array): Promise<number> {
  const { XzReadableStream } = (await import("xz-decompress")).default;
  const packed = new ReadableStream<Uint8Array>({
    start(controller): void {
      controller.enqueue(block);
      controller.close();
    },
  });
  let written = 0;
  const unpacked = new WritableStream<Uint8Array>({
    write(chunk): void {
      out.set(chunk, written);
      written += chunk.length;
    },
  });
  await new XzReadableStream(packed).pipeTo(unpacked);
  return written;
}

async function unpackZstd(block: Uint8Array, out: Uint8Array): Promise<number> {
  const unpacked = (await import("fzstd")).decompress(block);
  out.set(unpacked);
  return unpacked.length;
}
