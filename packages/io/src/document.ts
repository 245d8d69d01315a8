import { InputError } from "@bayesfold/core";
import type { FileContent } from "./data-file.js";
import { readText } from "./file-content.js";
import { FILE_LIMITS } from "./limits.js";
import { nameFaults } from "./name-faults.js";

/** Parses a file as JSON if its name ends in `.json`, else as YAML. A syntax error names its line. */
export function parseDocument(name: string, content: FileContent | string): Promise<unknown> {
  const file = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return nameFaults(name, async () => {
    const isJson = /\.json$/i.test(name);
    const text = await readText(file, isJson ? FILE_LIMITS.textBytes : FILE_LIMITS.yamlBytes);
    if (text.trim() === "") throw new InputError("the file is empty");
    return isJson ? parseJson(text) : (await import("./yaml.js")).parseYaml(text);
  });
}

async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw (await import("./json-fault.js")).jsonFault(text);
  }
}
