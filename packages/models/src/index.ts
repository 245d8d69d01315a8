export type * from "./compare-result.js";
export { modelTasks } from "./fit-task.js";
export { formatBayesFactor, formatComparison } from "./format-comparison.js";
export { type CompareOptions, compareFits, type ManagerOptions, ModelManager } from "./model-manager.js";
export * from "./problem.js";
export { modelField } from "./resolve-fit.js";
export type * from "./shape-plugin.js";
export { listShapes, registerShape, type ShapeInfo } from "./shape-registry.js";
export { reweighModels } from "./weigh-models.js";
