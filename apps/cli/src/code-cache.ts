import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

const scripts: Map<string, Script> = new Map();

/** Bytecode suits one build of V8 only. Under any other there is no such file, and the source is compiled as usual. */
function cachePath(source: string): string {
  return `${source}.${process.versions.v8}-${process.version}-${process.platform}-${process.arch}.bytecode`;
}

/** Evaluates a file of the bundle, from its stored bytecode if the build left any. */
export function evaluateCached(source: string): unknown {
  const cachedData = existsSync(cachePath(source)) ? readFileSync(cachePath(source)) : undefined;
  const script = new Script(readFileSync(source, "utf8"), { filename: source, cachedData });
  scripts.set(source, script);
  return script.runInThisContext();
}

/** For the build: stores the bytecode of every function that has run so far. */
export function storeBytecode(): void {
  for (const [source, script] of scripts) writeFileSync(cachePath(source), script.createCachedData());
}
