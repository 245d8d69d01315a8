import type { AnyResult } from "@bayesfold/analysis";
import { InputError, inlineExecutor, type Progress, type RunContext } from "@bayesfold/core";
import { EXIT, type OptionValues } from "./command.js";
import { choiceOption, listOption, numberOption, switchOption, textOption } from "./options.js";
import type { OutputFiles } from "./output-files.js";
import { ProgressBar, print, printNote } from "./terminal.js";
import { formatWarnings } from "./text-table.js";
import { WorkerPool } from "./worker-pool.js";

const MAX_THREADS = 256;

export const OUTPUT_OPTIONS = {
  out: textOption("DIR", "write result.json, tables, figures and a report to this folder"),
  figures: listOption(choiceOption(["svg", "pdf", "png"], "figure formats; SVG is always written"), ","),
  json: switchOption("print one JSON object in place of the tables"),
};

/** The options of every command that computes. */
export const RUN_OPTIONS = {
  ...OUTPUT_OPTIONS,
  seed: numberOption("N", "seed of the random numbers (default 1)", { min: 0, integer: true }),
  threads: numberOption("N", "use at most this many threads (default: every core)", {
    min: 1,
    max: MAX_THREADS,
    integer: true,
  }),
  plugin: listOption(textOption("MODULE", "load regularizers or shapes from a JavaScript module; may be repeated")),
};

export type RunOptions = OptionValues<typeof RUN_OPTIONS>;

/** Loads the plugins and runs `work` with the seed, threads and progress bar that the options ask for. */
export async function compute<T>(options: RunOptions, work: (context: RunContext) => Promise<T>): Promise<T> {
  if (options.figures && !options.out) throw new InputError("needs --out DIR to write to", "--figures");
  if (options.out) (await import("./output-files.js")).checkWritable(options.out);
  if (options.plugin) await (await import("./plugin-modules.js")).loadPlugins(options.plugin);
  const pool = options.threads === 1 ? undefined : new WorkerPool(options.threads);
  const bar = new ProgressBar();
  try {
    const onProgress = (progress: Progress): void => bar.update(progress);
    return await work({ seed: options.seed, executor: pool ?? inlineExecutor, onProgress });
  } finally {
    bar.clear();
    pool?.close();
  }
}

/** The forms of a result. Only those asked for are made, so each can import what it needs. */
export interface Presentation {
  json(): unknown;
  /** Tables for people. The warnings are added after them. */
  text(): string | Promise<string>;
  /** The analysis file that repeats the run, and anything that `--out` holds besides the result's own files. */
  analysis: unknown;
  otherFiles?: OutputFiles;
}

/** Prints a result, writes it if `--out` asks for that, and returns the exit status. */
export async function present(
  result: AnyResult,
  options: OptionValues<typeof OUTPUT_OPTIONS>,
  forms: Presentation,
): Promise<number> {
  const { converged, warnings } = result;
  // Printed first, so that a full disk does not cost the result.
  print(options.json ? JSON.stringify(forms.json()) : await forms.text());
  if (warnings.length > 0) (options.json ? printNote : print)(`\n${formatWarnings(warnings)}`);
  if (options.out) {
    const { writeFolder } = await import("./output-files.js");
    const { resultFiles } = await import("./result-folder.js");
    const files = { ...(await resultFiles(result, forms.analysis, options)), ...forms.otherFiles };
    await writeFolder(options.out, files);
    printNote(`Wrote ${Object.keys(files).length} files to ${options.out}`);
  }
  if (converged) return EXIT.ok;
  printNote("error: the run did not converge, so its numbers are not reliable");
  return EXIT.notConverged;
}
