import type { AnyTask, Plugin, PluginOrigin } from "@bayesfold/core";
import { modelTasks, registerShape, type ShapePlugin } from "@bayesfold/models";

export const tasks: readonly AnyTask[] = modelTasks;

export function registerPlugin(plugin: Plugin, origin: PluginOrigin): void {
  registerShape(plugin as ShapePlugin, origin);
}
