import { cpSync, writeFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const shippedFiles = {
  name: "shipped-files",
  writeBundle() {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    cpSync("../../packages/analysis/schemas", "dist/schemas", { recursive: true });
  },
};

// CommonJS, because Node's loader for ES modules alone costs half of the start-up budget.
export default defineConfig({
  input: { bayesfold: "src/main.ts", worker: "src/worker.ts" },
  platform: "node",
  transform: { target: "node20" },
  output: { dir: "dist", format: "cjs", strict: true, minify: true, cleanDir: true },
  plugins: [shippedFiles],
});
