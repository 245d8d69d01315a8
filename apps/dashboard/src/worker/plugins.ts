import { registerPluginModule } from "@bayesfold/analysis";
import { InputError } from "@bayesfold/core";
import { listShapes, type ShapeInfo } from "@bayesfold/models";
import { registerBuiltInRegularizers } from "@bayesfold/regularizers";
import { regularizerRegistry } from "@bayesfold/unfolding";
import { faultOf, type PluginFile } from "../job.js";

/** What the forms offer. */
export interface Choices {
  regularizers: string[];
  shapes: ShapeInfo[];
}

/** Runs the modules' code on this worker. */
export async function registerPlugins(plugins: readonly PluginFile[]): Promise<void> {
  registerBuiltInRegularizers();
  for (const { name, url } of plugins) {
    try {
      await registerPluginModule(url);
    } catch (error) {
      throw new InputError(`${name}: ${faultOf(error).message}`);
    }
  }
}

export async function listChoices(plugins: readonly PluginFile[]): Promise<Choices> {
  await registerPlugins(plugins);
  return { regularizers: regularizerRegistry.names(), shapes: listShapes() };
}
