import { explainFaults } from "./explain-faults.js";
import { isMapping, pointerSteps, type SchemaFault, type Validator, valueAt } from "./validator.js";

const REMOVE = Symbol("remove");
const BOOLEANS: ReadonlyMap<string, boolean> = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

/** Mends a copy of the document wherever the meaning is beyond doubt, and throws for the first fault that is left. */
export function tidyDocument(validate: Validator, original: unknown): unknown {
  const document = structuredClone(original);
  while (!validate(document)) {
    const faults = validate.errors ?? [];
    const mended = faults.filter((fault) => mend(document, fault));
    if (mended.length === 0) throw explainFaults(document, faults);
  }
  return document;
}

function mend(document: unknown, fault: SchemaFault): boolean {
  const steps = pointerSteps(fault.instancePath);
  const key = steps.pop();
  const parent = valueAt(document, steps) as Record<string, unknown>;
  const meant = intendedValue(fault);
  if (key === undefined || meant === undefined) return false;
  if (meant === REMOVE) return isMapping(parent) && delete parent[key];
  parent[key] = meant;
  return true;
}

function intendedValue({ keyword, data, params, parentSchema }: SchemaFault): unknown {
  if (keyword !== "type" && keyword !== "enum") return undefined;
  const types = [parentSchema.type].flat();
  // An empty section or text is as good as none. An empty number or source may be a forgotten one.
  if (data === null) return types.length === 1 && /array|object|string/.test(`${types[0]}`) ? REMOVE : undefined;
  if (typeof data === "number") return keyword === "type" && parentSchema.type === "string" ? `${data}` : undefined;
  if (typeof data !== "string") return undefined;
  const number = data.trim() !== "" && Number.isFinite(Number(data)) ? Number(data) : undefined;
  if (keyword === "enum") {
    const choice = params.allowedValues?.find((allowed) => spelling(`${allowed}`) === spelling(data));
    return choice ?? (parentSchema.title?.includes("number") ? number : undefined);
  }
  if (types.includes("boolean")) return BOOLEANS.get(data.toLowerCase());
  return types.includes("number") || types.includes("integer") ? number : undefined;
}

/** Sets aside letter case, word separators, a plural and the American z. */
function spelling(word: string): string {
  return word
    .toLowerCase()
    .replace(/[\s_-]|s$/g, "")
    .replace("ize", "ise");
}
