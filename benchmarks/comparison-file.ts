import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type ComparisonAnalysis, loadComparison, parseDocument } from "@bayesfold/analysis";
import { ROOT } from "./measure.js";

export const BUNDLED_COMPARISON: string = join(ROOT, "test-data/mbc-flat.yaml");

export async function readComparison(path: string): Promise<ComparisonAnalysis> {
  const document = await parseDocument(path, readFileSync(path));
  return loadComparison(document, async (source) => readFileSync(resolve(dirname(path), source)));
}
