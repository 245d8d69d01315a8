import { type AnyTask, InputError, importPlugins, type Plugin, type PluginOrigin, suggest } from "@bayesfold/core";

/** A package that computes, ready to run with its built-in plugins. */
export interface Engine {
  tasks: readonly AnyTask[];
  registerPlugin(plugin: Plugin, origin: PluginOrigin): void;
}

interface EngineEntry {
  /** What the names of its tasks begin with. */
  taskNames: RegExp;
  pluginKind: string;
  load(): Promise<Engine>;
}

const ENGINES: readonly EngineEntry[] = [
  { taskNames: /^unfolding\./, pluginKind: "regularizer", load: () => import("./unfolding/engine.js") },
  { taskNames: /^models\./, pluginKind: "shape", load: () => import("./comparison/engine.js") },
];

/** The worker's side of an `Executor`: runs a task by name, loading only the packages that it needs. */
export async function runTask(name: string, input: unknown): Promise<unknown> {
  const engine = await ENGINES.find(({ taskNames }) => taskNames.test(name))?.load();
  const task = engine?.tasks.find((candidate) => candidate.name === name);
  if (!task) throw new Error(`no task "${name}"`);
  return task.run(input as never);
}

/** Imports a module and registers its plugins, for this thread and for workers. It runs the module's code. */
export async function registerPluginModule(url: string): Promise<Plugin[]> {
  const plugins = await importPlugins(url);
  for (const plugin of plugins) {
    const entry = ENGINES.find(({ pluginKind }) => pluginKind === plugin.kind);
    if (!entry) {
      const kinds = ENGINES.map(({ pluginKind }) => pluginKind);
      throw new InputError(`no plugin kind "${plugin.kind}"; ${suggest(plugin.kind, kinds)}`);
    }
    (await entry.load()).registerPlugin(plugin, { url });
  }
  return plugins;
}
