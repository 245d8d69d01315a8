import { InputError } from "@bayesfold/core";
import { parse } from "@humanwhocodes/momoa";

/** Says where text stops being JSON, which `JSON.parse` often does not. */
export function jsonFault(text: string): InputError {
  try {
    parse(text);
  } catch (error) {
    const { line, column, message } = error as { line?: number; column?: number; message: string };
    const cause = /token R(Brace|Bracket)/.test(message)
      ? "a comma too many, or a bracket out of place"
      : message.replace(/\.? \(\d+:\d+\)$/, "");
    if (line) return new InputError(`line ${line}, column ${column}: not valid JSON (${cause})`);
  }
  return new InputError("not valid JSON");
}
