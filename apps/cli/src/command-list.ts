import type { Command } from "./command.js";

interface CommandEntry {
  summary: string;
  load(): Promise<{ default: Command }>;
}

/** Each command is loaded only when it runs. */
export const COMMANDS: Record<string, CommandEntry> = {
  unfold: { summary: "Unfold a measured spectrum", load: () => import("./commands/unfold.js") },
  report: { summary: "Redraw the figures and report of a stored result", load: () => import("./commands/report.js") },
  init: { summary: "Write a commented analysis file to start from", load: () => import("./commands/init.js") },
  examples: { summary: "Copy the bundled examples to a folder", load: () => import("./commands/examples.js") },
  ls: { summary: "List what a ROOT, CSV, numpy or HEPData file holds", load: () => import("./commands/ls.js") },
};
