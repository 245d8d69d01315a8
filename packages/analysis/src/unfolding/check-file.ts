import validate from "#validators/unfolding";
import { expectKind } from "../file-kind.js";
import { checkDocument } from "../schema/check-document.js";
import { isMapping } from "../schema/validator.js";
import type { UnfoldingFile } from "./file.js";

/** Validates a parsed analysis file, or translates a PyFBU configuration. No source is read. */
export async function checkUnfoldingFile(document: unknown): Promise<UnfoldingFile> {
  expectKind(document, "unfolding");
  const isPyFbu = isMapping(document) && !isMapping(document.response) && ("lower" in document || "upper" in document);
  return isPyFbu ? (await import("./pyfbu.js")).fromPyFbu(document) : checkDocument(validate, document);
}
