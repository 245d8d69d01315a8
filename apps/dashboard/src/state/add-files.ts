import { batch, type Signal, signal } from "@preact/signals";
import { faultOf } from "../job.js";
import type { Inspection } from "../worker/added-files.js";
import { comparisonPage } from "./comparison.js";
import { addDataFile, namesDataFiles, removeDataFile } from "./data-files.js";
import { activePage, goTo } from "./navigation.js";
import { scanRun, unfoldingPage } from "./unfolding.js";
import { reader, startWorker } from "./workers.js";

/** What went wrong with the files added last. */
export const fileFaults: Signal<string[]> = signal([]);
export const isAdding: Signal<boolean> = signal(false);

function refuse(message: string): void {
  fileFaults.value = [...fileFaults.value, message];
}

async function inspect(file: File): Promise<Inspection | undefined> {
  if (/\.[cm]?[jt]s$/i.test(file.name)) {
    refuse(`${file.name}: code is never run by adding it; to run a plugin, use "Load plugin"`);
    return undefined;
  }
  // Even a file that cannot be read displaces its namesake, whose results would otherwise pass for its own.
  removeDataFile(file.name);
  try {
    return await reader().call<Inspection>((api) => api.inspectFile(file));
  } catch (error) {
    refuse(faultOf(error).message);
  }
}

/** Shows a stored result, with the analysis that made it in the form. */
async function openResult(file: File, kind: unknown): Promise<void> {
  const worker = startWorker();
  try {
    const { outline, document = {}, settings } = await worker.call((api) => api.open(file));
    const page = kind === "compare" ? comparisonPage : unfoldingPage;
    const run = kind === "scan" ? scanRun : page.parts.runs[0];
    batch(() => {
      page.open(document, settings);
      run.show({ job: run.job.value, worker, outline, storedAs: file.name });
      page.shown.value = run;
      goTo(page);
    });
  } catch (error) {
    worker.close();
    refuse(`${file.name}: ${faultOf(error).message}`);
  }
}

async function openDocument(file: File, inspection: Inspection): Promise<void> {
  if (inspection.kind === "result") return openResult(file, inspection.resultKind);
  if (inspection.kind === "data") return;
  const page = inspection.kind === "comparison" ? comparisonPage : unfoldingPage;
  page.open(inspection.document);
  goTo(page);
}

/** Takes in dropped or picked files of any kind: data first, then the analysis or result that may name them. */
export async function addFiles(files: readonly File[]): Promise<void> {
  fileFaults.value = [];
  isAdding.value = true;
  const documents: [File, Inspection][] = [];
  let hasData = false;
  for (const file of files) {
    const inspection = await inspect(file);
    if (inspection?.kind === "data") {
      addDataFile({ file, entries: inspection.entries });
      hasData = true;
    } else if (inspection) documents.push([file, inspection]);
  }
  const [first, ...others] = documents;
  for (const [{ name }] of others) refuse(`${name}: not opened, since ${first[0].name} came with it; add it alone`);
  if (first) await openDocument(...first);
  // The user's own data must not be mixed with what is left of an example.
  else if (hasData && !namesDataFiles(activePage.value.parts.draft.document.value)) activePage.value.leaveExample();
  isAdding.value = false;
}
