// A worker keeps the one result that it computed or opened, and draws it on request. The page never copies a result.
import { type AnyResult, checkComparisonFile, figureOptions, openResult, parseDocument } from "@bayesfold/analysis";
import type { Progress } from "@bayesfold/core";
import { type CompareResult, reweighModels } from "@bayesfold/models";
import { type DrawOptions, type Figure, figuresOf } from "@bayesfold/plots";
import type { ScanResult } from "@bayesfold/unfolding";
import type { Job, Mapping, Settings } from "../job.js";
import { computeResult } from "./compute.js";
import { type DownloadName, makeDownload } from "./downloads.js";
import { type Drawing, draw } from "./drawing.js";
import { byteSource } from "./file-access.js";
import { type Outline, outlineOf } from "./outline.js";
import { openSlider, type SliderPosition } from "./slider.js";

export interface Held {
  result: AnyResult;
  /** The analysis file behind the result. */
  document?: Mapping;
  /** Absent for a result from a file. */
  job?: Job;
}

export interface SliderFrame extends Omit<SliderPosition, "figures"> {
  drawings: Drawing[];
}

let held: Held;
let figures: Figure[];
const sliders: ((tau: number) => SliderPosition)[] = [];

function hold(next: Held): Outline {
  held = next;
  figures = figuresOf(held.result, figureOptions(held.result));
  return outlineOf(held.result, figures, held.job);
}

export async function compute(job: Job, onProgress: (progress: Progress) => void): Promise<Outline> {
  return hold({ result: await computeResult(job, onProgress), document: job.document, job });
}

/** Also gives back what the result was made from, for the form. */
export async function open(file: File): Promise<{ outline: Outline; document?: Mapping; settings: Settings }> {
  const { analysis, ...result } = await openResult(await parseDocument(file.name, byteSource(file)));
  const document = analysis as Mapping | undefined;
  const { ess, precision } = result.settings as Settings;
  return { outline: hold({ result, document }), document, settings: { seed: result.seed, ess, precision } };
}

/** The held comparison under the weights of `document`, which differs from its own in nothing else. */
export async function reweigh(document: Mapping): Promise<Outline> {
  const { models } = await checkComparisonFile(document);
  const weights = models.map(({ weight = 1 }) => weight);
  return hold({ ...held, result: reweighModels(held.result as CompareResult, weights), document });
}

export function drawFigure(index: number, options: DrawOptions): string {
  return figures[index].svg(options);
}

/** `options` has an entry for each of the slider's figures. */
export function slide(curveIndex: number, tau: number, options: DrawOptions[]): SliderFrame {
  sliders[curveIndex] ??= openSlider(held.result as ScanResult, curveIndex);
  const { figures: following, ...position } = sliders[curveIndex](tau);
  return { ...position, drawings: following.map((figure, i) => draw(figure, options[i])) };
}

export function download(name: DownloadName): Promise<Blob> {
  return makeDownload(name, held);
}
