import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export const emptyFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "bayesfold-")));

/** The environment of a user's shell: without what `npm run` and the test runner add, and with `bin` first on PATH. */
export function userEnvironment(bin, variables = {}) {
  const added = /^(npm_(package|lifecycle)_|npm_config_(local_prefix|prefix|user_agent)$|VITEST|NODE_(ENV|PATH)$)/;
  const inherited = Object.entries(process.env).filter(([name]) => !added.test(name));
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  return { ...Object.fromEntries(inherited), PATH: [bin, ...path].join(delimiter), ...variables };
}

/** Runs a script to its end and gives its standard output. Any failing command rejects, with all that was printed. */
export function bash(script, { cwd, env }) {
  const child = spawn("bash", ["-euo", "pipefail", "-c", script], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => {
      if (status === 0) resolve(output.stdout);
      else reject(new Error(`exit status ${status} from\n${script}\n\n${output.stdout}\n${output.stderr}`));
    });
  });
}
