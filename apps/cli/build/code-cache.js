import { execFileSync } from "node:child_process";

const PARAMETERS = "exports, require, __filename, __dirname";
const TRAINING_RUN = `
  process.on("exit", require("./code-cache.js").storeBytecode);
  process.argv = ["node", "bayesfold", ..."unfold examples/starter.yaml --regularizer curvature --tau 1".split(" ")];
  require("./bayesfold.js");`;

/**
 * Parsing and compiling would be a tenth of a small run, so the named chunks are stored as bytecode too. Each becomes
 * a stub that evaluates its code through src/code-cache.ts, and one run after the build fills the cache.
 */
export function codeCache(chunkNames) {
  return {
    name: "code-cache",
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle).filter(({ name }) => chunkNames.includes(name))) {
        const fileName = chunk.fileName.replace(/js$/, "code.js");
        this.emitFile({ type: "asset", fileName, source: `(function (${PARAMETERS}) {${chunk.code}\n})` });
        chunk.code = `require("./code-cache.js").evaluateCached(__dirname + "/${fileName}")(${PARAMETERS});\n`;
      }
    },
    closeBundle() {
      execFileSync(process.execPath, ["--input-type=commonjs", "--eval", TRAINING_RUN], { cwd: "dist" });
    },
  };
}
