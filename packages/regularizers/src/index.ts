export { builtInRegularizers, registerBuiltInRegularizers } from "./built-in.js";
export { curvature } from "./curvature.js";
export { derivative } from "./derivative.js";
export { entropy } from "./entropy.js";
