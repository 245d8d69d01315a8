import { exportResult, figureOptions, storeResult } from "@bayesfold/analysis";
import { figuresOf, renderReport } from "@bayesfold/plots";
import { strToU8, zipSync } from "fflate";
import { ANALYSIS_NAME, analysisText, commandLine } from "./analysis-text.js";
import type { Held } from "./held-result.js";

export type DownloadName = "report.html" | "result.json" | typeof ANALYSIS_NAME | "bayesfold.zip";

function analysisFile({ document = {}, job }: Held): Promise<string> {
  const advice = job && `To repeat the run, keep this file with those it names and run:\n  ${commandLine(job)}`;
  return analysisText(document, advice);
}

/** The folder that `--out` writes, with the analysis file. */
async function archive(held: Held): Promise<Uint8Array> {
  const { result, job } = held;
  const files = await exportResult(result);
  for (const { id, svg } of figuresOf(result, figureOptions(result)))
    files[`figures/${id}.svg`] = svg({ heading: true });
  for (const name of ["report.html", "result.json"] as const) files[name] = await MAKERS[name](held);
  if (job) files[ANALYSIS_NAME] = await analysisFile(held);
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

const MAKERS: Record<DownloadName, (held: Held) => Promise<string | Uint8Array>> = {
  "report.html": async ({ result }) => renderReport(result, figureOptions(result)),
  "result.json": ({ result, document }) => storeResult(result, document),
  [ANALYSIS_NAME]: analysisFile,
  "bayesfold.zip": archive,
};

export async function makeDownload(name: DownloadName, held: Held): Promise<Blob> {
  return new Blob([(await MAKERS[name](held)) as BlobPart], { type: "application/octet-stream" });
}
