export type * from "./compare-result.js";
