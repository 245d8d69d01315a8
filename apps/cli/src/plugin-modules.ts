import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { registerPluginModule } from "@bayesfold/analysis";
import { InputError } from "@bayesfold/core";

/** A path, or the name of a package installed where the command runs. */
function moduleUrl(module: string): string {
  if (existsSync(module)) return pathToFileURL(module).href;
  try {
    return pathToFileURL(createRequire(resolve("index.js")).resolve(module)).href;
  } catch {
    throw new InputError("there is no such file or installed package");
  }
}

export async function loadPlugins(modules: readonly string[]): Promise<void> {
  for (const module of modules) {
    try {
      await registerPluginModule(moduleUrl(module));
    } catch (error) {
      throw new InputError(`${module}: ${error instanceof Error ? error.message : error}`, "--plugin");
    }
  }
}
