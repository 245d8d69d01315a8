import { InputError } from "@bayesfold/core";
import { isMapping, type Validator } from "./validator.js";

/** The version of the analysis and result files that this release writes, and the newest that it reads. */
export const FORMAT_VERSION = 1;

/**
 * Returns the document if it fits the schema, or a tidied copy if only habits of typing stand in the way.
 * Otherwise throws an `InputError` whose `field` is the path of the value at fault.
 */
export async function checkDocument<T>(validate: Validator, document: unknown): Promise<T> {
  const version = isMapping(document) ? document.formatVersion : undefined;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    const reason = `${version} is newer than this release of Bayesfold reads (${FORMAT_VERSION}); update Bayesfold`;
    throw new InputError(reason, "formatVersion");
  }
  if (validate(document)) return document as T;
  return (await import("./tidy-document.js")).tidyDocument(validate, document) as T;
}
