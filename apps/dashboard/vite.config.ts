import { defineConfig, type Plugin } from "vite";
import { bundledLicences, LICENCES } from "../../scripts/bundled-licences.js";

// The workers are bundled on their own, before the page, and hold most of the libraries.
const workerModules: string[] = [];
const noteWorkerModules: Plugin = {
  name: "note-worker-modules",
  generateBundle(): void {
    workerModules.push(...this.getModuleIds());
  },
};
const writeLicences: Plugin = {
  name: "write-licences",
  generateBundle(): void {
    const source = bundledLicences([...this.getModuleIds(), ...workerModules]);
    this.emitFile({ type: "asset", fileName: LICENCES, source });
  },
};

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: "./",
  plugins: [writeLicences],
  // Module workers can load a file format's reader when its first file arrives.
  worker: {
    format: "es",
    plugins: () => [noteWorkerModules],
    // No chunk may import the entry, which Safari would then run a second time.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: "libraries", tags: ["$initial"], test: /^(?!.*src.worker.main)/ }] },
      },
    },
  },
  build: { target: "es2023", modulePreload: { polyfill: false } },
});
