import { type RegularizerPlugin, registerRegularizer } from "@bayesfold/unfolding";
import { curvature } from "./curvature.js";
import { derivative } from "./derivative.js";
import { entropy } from "./entropy.js";

export const builtInRegularizers: readonly RegularizerPlugin[] = [curvature, entropy, derivative];

/** Makes the three available by name. A worker that runs their tasks must call this too. */
export function registerBuiltInRegularizers(): void {
  for (const plugin of builtInRegularizers) registerRegularizer(plugin, "preloaded");
}
