import type { Command } from "./command.js";

interface CommandEntry {
  summary: string;
  load(): Promise<{ default: Command }>;
}

/** Each command is loaded only when it runs. */
export const COMMANDS: Record<string, CommandEntry> = {
  unfold: { summary: "Unfold a measured spectrum", load: () => import("./commands/unfold.js") },
  ls: { summary: "List what a ROOT, CSV, numpy or HEPData file holds", load: () => import("./commands/ls.js") },
};
