import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licences of the libraries that these modules come from, each text once, in place of one per source file. */
export function bundledLicences(modules) {
  const libraries = new Map();
  for (const module of modules) {
    const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(module.replaceAll("\\", "/")) ?? [];
    if (folder && !folder.startsWith("\0")) libraries.set(name, folder);
  }
  const namesByText = new Map();
  for (const [name, folder] of [...libraries].sort()) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const { license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const text = files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n") || `Licence: ${license}\n`;
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => `=== ${names.join(", ")} ===\n\n${text}`).join("\n");
}
