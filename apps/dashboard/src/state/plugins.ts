import { type Signal, signal } from "@preact/signals";
import { faultOf, type PluginFile } from "../job.js";
import type { Choices } from "../worker/plugins.js";
import { reader, startWorker } from "./workers.js";

export const plugins: Signal<PluginFile[]> = signal([]);
export const pluginFault: Signal<string | undefined> = signal();
export const choices: Signal<Choices> = signal({ regularizers: [], shapes: [] });

export async function listBuiltInChoices(): Promise<void> {
  choices.value = await reader().call((api) => api.listChoices([]));
}

/** The modules are tried in a worker of their own, so that a faulty one leaves nothing behind. */
async function usePlugins(wanted: PluginFile[]): Promise<void> {
  const worker = startWorker();
  try {
    choices.value = await worker.call((api) => api.listChoices(wanted));
    plugins.value = wanted;
    pluginFault.value = undefined;
  } catch (error) {
    pluginFault.value = faultOf(error).message;
  } finally {
    worker.close();
  }
}

/** Runs the file's code. It replaces an earlier file of the same name. */
export async function loadPlugin(file: File): Promise<void> {
  const url = URL.createObjectURL(new Blob([await file.arrayBuffer()], { type: "text/javascript" }));
  await usePlugins([...plugins.value.filter(({ name }) => name !== file.name), { name: file.name, url }]);
}

export function removePlugin(plugin: PluginFile): Promise<void> {
  return usePlugins(plugins.value.filter((loaded) => loaded !== plugin));
}
