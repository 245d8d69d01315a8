import type { AnyTask, Plugin, PluginOrigin } from "@bayesfold/core";
import { registerBuiltInRegularizers } from "@bayesfold/regularizers";
import { type RegularizerPlugin, registerRegularizer, unfoldingTasks } from "@bayesfold/unfolding";

registerBuiltInRegularizers();

export const tasks: readonly AnyTask[] = unfoldingTasks;

export function registerPlugin(plugin: Plugin, origin: PluginOrigin): void {
  registerRegularizer(plugin as RegularizerPlugin, origin);
}
