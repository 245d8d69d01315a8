import type { AnyResult } from "@bayesfold/analysis";
import { answerHtml, type Figure, factsHtml, summaryOf, tableHtml, warningsHtml } from "@bayesfold/plots";
import type { Job } from "../job.js";
import { commandLine } from "./analysis-text.js";
import { type FigureInfo, infoOf } from "./drawing.js";
import { type SliderTrack, trackOf } from "./slider.js";

/** What the page needs to lay a result out. Users' text in the HTML has been escaped. */
export interface Outline {
  title: string;
  answerHtml: string;
  factsHtml: string;
  tablesHtml: string[];
  figures: FigureInfo[];
  /** The places in `figures` of those that are shown with the answer. */
  leading: number[];
  /** One for each curve of a scan. */
  tracks: SliderTrack[];
  /** The command that repeats the run; absent for a result from a file. */
  command?: string;
}

/** The first section and, for a comparison, the best model's fit. A scan leads with its slider instead. */
function leadingFigures({ kind }: AnyResult, figures: readonly Figure[]): number[] {
  if (kind === "scan") return [];
  const first = figures.filter(({ section }) => section === figures[0].section).length;
  return [...figures.slice(0, kind === "compare" ? first + 1 : first).keys()];
}

export function outlineOf(result: AnyResult, figures: readonly Figure[], job?: Job): Outline {
  const summary = summaryOf(result);
  return {
    title: summary.title,
    answerHtml: answerHtml(summary) + warningsHtml(summary.warnings),
    factsHtml: factsHtml(summary.facts),
    tablesHtml: summary.tables.map(tableHtml),
    figures: figures.map(infoOf),
    leading: leadingFigures(result, figures),
    tracks: result.kind === "scan" ? result.curves.map(trackOf) : [],
    command: job && commandLine(job),
  };
}
