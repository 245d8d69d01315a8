import { defineConfig } from "tsup";

// One output file per source file, so that an application's bundler loads only what a command uses.
export default defineConfig({
  entry: ["src/**/*.ts", "!src/**/*.d.ts"],
  bundle: false,
  format: "esm",
  target: "es2022",
  clean: true,
  silent: true,
});
