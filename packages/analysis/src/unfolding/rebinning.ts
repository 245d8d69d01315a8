import { InputError } from "@bayesfold/core";
import { type AxisRebinning, matchResponseToData, type Problem, type Rebinning, rebin } from "@bayesfold/unfolding";
import type { Sources } from "../sources.js";
import type { RebinningInput, UnfoldingFile } from "./file.js";
import { equalBins, readEdges } from "./spectra.js";

/** Merges a finer response onto the data's bins, then does what the file's `rebin` asks. */
export async function applyRebinning(
  problem: Problem,
  { response, rebin: wanted }: UnfoldingFile,
  responseEdges: number[][] | undefined,
  sources: Sources,
): Promise<Problem> {
  const matched =
    response.recoEdges && responseEdges ? matchResponseToData(problem, responseEdges, response.recoOverflow) : problem;
  if (!wanted) return matched;
  return rebin(matched, {
    truth: wanted.truth === undefined ? undefined : await readRebinning(wanted.truth, "rebin.truth", sources),
    reco: wanted.reco === undefined ? undefined : await readRebinning(wanted.reco, "rebin.reco", sources),
  });
}

async function readRebinning(input: RebinningInput, field: string, sources: Sources): Promise<Rebinning> {
  if (typeof input === "number") return input;
  if (typeof input === "string") {
    const axes = await readEdges(input, field, sources);
    return axes.length === 1 ? axes[0] : axes;
  }
  if (Array.isArray(input)) {
    const rules = input.map((item, index) => readRebinning(item, `${field}[${index}]`, sources));
    return (await Promise.all(rules)) as AxisRebinning[];
  }
  const { bins, range, factor } = input;
  if (bins === undefined) return { range, factor };
  if (!range || factor) throw new InputError("goes with `range`, and not with `factor`", `${field}.bins`);
  return equalBins(bins, range);
}
