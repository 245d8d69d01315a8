import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const COMMAND = fileURLToPath(new URL("../dist/bayesfold.js", import.meta.url));
export const testData = (path) => fileURLToPath(new URL(`../../../test-data/${path}`, import.meta.url));

/** Runs the built command. The promise carries the `child`, for tests that interfere with it. */
export function bayesfold(args, cwd?) {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve) => child.on("close", (status, signal) => resolve({ status, signal, ...output })));
  return Object.assign(ended, { child });
}

export async function bayesfoldJson(args, cwd?) {
  const { status, stdout, stderr } = await bayesfold([...args, "--json"], cwd);
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A folder with these files, removed when the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bayesfold-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Every file's content, by relative path. */
export function folderContents(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}
