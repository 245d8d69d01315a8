export type * from "./problem.js";
export * from "./regularizer-plugin.js";
export type * from "./result.js";
export type * from "./scan-result.js";
