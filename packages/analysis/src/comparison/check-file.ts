import { InputError, isInputError } from "@bayesfold/core";
import { modelField } from "@bayesfold/models";
import validate from "#validators/comparison";
import { expectKind } from "../file-kind.js";
import { checkDocument } from "../schema/check-document.js";
import { valueAt } from "../schema/validator.js";
import type { ComparisonFile } from "./file.js";

/** Validates a parsed comparison file. No source is read. An error names the model, not its place in the list. */
export async function checkComparisonFile(document: unknown): Promise<ComparisonFile> {
  expectKind(document, "comparison");
  try {
    return await checkDocument<ComparisonFile>(validate, document);
  } catch (error) {
    if (!isInputError(error) || !error.field) throw error;
    const field = error.field.replace(/^models\[(\d+)\]/, (numbered: string, index: string): string => {
      const name = valueAt(document, ["models", index, "name"]);
      return typeof name === "string" ? modelField(name) : numbered;
    });
    throw new InputError(error.reason, field);
  }
}
