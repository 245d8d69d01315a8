export type * from "./data-file.js";
export { parseDocument } from "./document.js";
export { FILE_LIMITS } from "./limits.js";
export { flowSpectra, tableRows } from "./matrix-views.js";
export { openFile, sourceReader } from "./open-file.js";
export { DATA_EXTENSIONS, parseSource, type Source } from "./source.js";
