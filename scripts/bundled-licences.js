import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** What a bundle calls the file of its libraries' licences. */
export const LICENCES = "LICENCES.txt";

function licenceOf(folder) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length > 0) return files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  // Some libraries keep the text at the end of their README; others only name the licence.
  const readme = join(folder, "README.md");
  const text = existsSync(readme) && /^Copyright.*/ms.exec(readFileSync(readme, "utf8"))?.[0];
  const { license, author = "" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return text || `Licence: ${license}\n${author.name ?? author}\n`;
}

/** The licences of the libraries that these modules come from, each text once, in place of one per source file. */
export function bundledLicences(modules) {
  const libraries = new Map();
  // A module that is itself a bundle has its licences beside it.
  const inherited = new Set();
  for (const module of modules) {
    if (module.startsWith("\0")) continue;
    const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(module.replaceAll("\\", "/")) ?? [];
    if (folder) libraries.set(name, folder);
    else inherited.add(join(dirname(module), LICENCES));
  }
  const namesByText = new Map();
  for (const [name, folder] of [...libraries].sort()) {
    const text = licenceOf(folder);
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [
    ...[...namesByText].map(([text, names]) => `=== ${names.join(", ")} ===\n\n${text}`),
    ...[...inherited].filter((path) => existsSync(path)).map((path) => readFileSync(path, "utf8")),
  ].join("\n");
}
