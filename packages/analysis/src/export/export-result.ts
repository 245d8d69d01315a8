import type { AnyResult } from "../results/result-file.js";
import type { ExportedFiles } from "./tables.js";

export type { ExportedFiles };

/** A result's tables as CSV and LaTeX, its draws, and for a spectrum a HEPData submission. */
export async function exportResult(result: AnyResult): Promise<ExportedFiles> {
  if (result.kind === "unfold") return (await import("./unfold-files.js")).unfoldFiles(result);
  if (result.kind === "scan") return (await import("./scan-files.js")).scanFiles(result);
  if (result.kind === "toys") return (await import("./toys-files.js")).toysFiles(result);
  return (await import("./compare-files.js")).compareFiles(result);
}
