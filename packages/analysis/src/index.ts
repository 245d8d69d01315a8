export { parseDocument } from "@bayesfold/io";
export { registerPluginModule, runTask } from "./engines.js";
export { type FileKind, fileKind } from "./file-kind.js";
export { type AnyResult, openResult, type ResultFile, storeResult } from "./results/result-file.js";
export { FORMAT_VERSION } from "./schema/check-document.js";
export type { LoadFile } from "./sources.js";
export { checkUnfoldingFile } from "./unfolding/check-file.js";
export type * from "./unfolding/file.js";
export { loadUnfolding, type UnfoldingAnalysis } from "./unfolding/load.js";
