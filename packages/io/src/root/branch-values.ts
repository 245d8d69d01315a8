import { InputError } from "@bayesfold/core";
import { TBuffer } from "jsroot/io";
import { bytesOf, decodeNumbers, viewOf } from "../binary-numbers.js";
import { checkBytes, checkValueCount, FILE_LIMITS } from "../limits.js";
import type { Basket, Branch, BranchLayout } from "./branch-layout.js";
import { decompress } from "./decompress.js";
import type { Storage } from "./storage.js";

/** A vector starts with its size in bytes (4), a version (2) and its length (4). */
const VECTOR_HEADER = 10;
/** Set in a size in bytes. */
const BYTE_COUNT_FLAG = 0x40000000;

/** All numbers of a branch, a basket at a time; entries that are arrays follow each other, as in `TTree::Draw`. */
export async function branchValues(
  storage: Storage,
  branch: Branch,
  layout: BranchLayout,
  entries: number,
): Promise<Float64Array> {
  if (branch.fFileName) throw new InputError(`the branch is stored in another file, ${branch.fFileName}`);
  checkValueCount(entries);
  checkBytes("the branch", branch.fTotBytes, FILE_LIMITS.binaryBytes);
  const runs: Uint8Array[] = [];
  let entriesRead = 0;
  for await (const [basket, bytes] of basketsOf(storage, branch)) {
    const data = bytes.subarray(0, basket.fLast - basket.fKeylen);
    runs.push(layout.isVector ? vectorElements(data, layout.stride) : data);
    entriesRead += basket.fNevBuf;
  }
  if (entriesRead !== entries) throw new InputError(`the branch holds ${entriesRead} of the tree's ${entries} entries`);

  const counts = runs.map((run) => run.length / layout.stride);
  if (!counts.every(Number.isInteger)) throw new Error("a basket ends within a number");
  const total = counts.reduce((sum, count) => sum + count, 0);
  checkValueCount(total);
  const values = new Float64Array(total);
  let filled = 0;
  for (const [k, run] of runs.entries()) {
    decodeNumbers(run, { ...layout, littleEndian: false }, values.subarray(filled, filled + counts[k]));
    filled += counts[k];
  }
  return values;
}

async function* basketsOf(storage: Storage, branch: Branch): AsyncGenerator<[Basket, Uint8Array]> {
  for (let k = 0; k < branch.fWriteBasket; k++) {
    const stored = await storage.bytes(branch.fBasketSeek[k], branch.fBasketBytes[k]);
    const basket = new TBuffer(viewOf(stored), 0, storage).classStreamer<Basket>({}, "TBasket");
    yield [basket, await decompress(stored.subarray(basket.fKeylen), basket.fObjlen)];
  }
  const unflushed = branch.fBaskets.arr[branch.fWriteBasket];
  if (unflushed) yield [unflushed, unflushed.fBufferRef ? bytesOf(unflushed.fBufferRef.arr) : new Uint8Array()];
}

/** The elements of consecutive vectors, without their headers. */
function vectorElements(data: Uint8Array, elementSize: number): Uint8Array {
  const view = viewOf(data);
  const elements = new Uint8Array(data.length);
  let filled = 0;
  for (let at = 0; at < data.length; ) {
    const end = at + VECTOR_HEADER + view.getUint32(at + VECTOR_HEADER - 4) * elementSize;
    if (end > data.length || view.getUint32(at) - BYTE_COUNT_FLAG !== end - at - 4) {
      throw new InputError("the branch's entries are not plain vectors of numbers");
    }
    for (at += VECTOR_HEADER; at < end; at++) elements[filled++] = data[at];
  }
  return elements.subarray(0, filled);
}
