import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: "./",
  // Module workers can load a file format's reader when its first file arrives.
  worker: {
    format: "es",
    // No chunk may import the entry, which Safari would then run a second time.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: "libraries", tags: ["$initial"], test: /^(?!.*src.worker.main)/ }] },
      },
    },
  },
  build: { target: "es2023", modulePreload: { polyfill: false }, license: { fileName: "LICENCES.txt" } },
});
