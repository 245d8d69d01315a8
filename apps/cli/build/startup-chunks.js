import { rolldown } from "rolldown";

export const STARTUP_CHUNKS = ["startup-shared", "startup-unfolding"];

const isStart = (module) => /src[\\/](main|commands[\\/]unfold)\.ts$/.test(module);
const isUnfolding = (module) => /(packages|dist|validators|src)[\\/](unfolding|regularizers)/.test(module);
// Code that is evaluated from stored bytecode cannot `import()` a user's module.
const importsAtRunTime = (code) => /\bimport\(\s*(\/\*.*\*\/)?\s*[^\s"/]/.test(code ?? "");

/**
 * Left alone, the bundler cuts what `bayesfold unfold` loads into some twenty shared files, and each costs start-up
 * time. A trial build finds their modules, which then make two: what only unfolding needs, and the rest.
 */
export async function startupGroups({ output: outputOptions, plugins: _, ...inputOptions }) {
  const { output: chunks } = await (await rolldown(inputOptions)).generate({ ...outputOptions, minify: false });
  const loaded = new Set(chunks.filter(({ moduleIds }) => moduleIds?.some(isStart)));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  const names = new Map(
    [...loaded]
      .flatMap(({ modules }) => Object.entries(modules))
      .filter(([module, { code }]) => !isStart(module) && !importsAtRunTime(code))
      .map(([module]) => [module, STARTUP_CHUNKS[isUnfolding(module) ? 1 : 0]]),
  );
  return [{ debugName: "start-up", name: (module) => names.get(module) }];
}
