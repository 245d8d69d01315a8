import { InputError } from "@bayesfold/core";
import { parse, type YAMLError } from "yaml";

export function parseYaml(text: string): unknown {
  try {
    return parse(text, { merge: true, logLevel: "error", maxAliasCount: 10_000 });
  } catch (error) {
    const { code, linePos, message } = error as YAMLError;
    const place = linePos ? `line ${linePos[0].line}, column ${linePos[0].col}: ` : "";
    const cause = code === "MULTIPLE_DOCS" ? "a second document begins" : message.split(/ at line \d+|\n/)[0];
    throw new InputError(`${place}not valid YAML (${cause})`);
  }
}
