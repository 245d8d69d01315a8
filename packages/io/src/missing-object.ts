import { closestName, InputError } from "@bayesfold/core";

const LISTED = 20;

/** The error for a name that is unknown or was left out: it lists those present, after a likely correction. */
export function missingObject(noun: string, given: string | undefined, present: readonly string[]): InputError {
  const rest = present.length > LISTED ? ` and ${present.length - LISTED} more` : "";
  const listing = present.length > 0 ? `Present: ${present.slice(0, LISTED).join(", ")}${rest}` : "There are none";
  if (given === undefined) return new InputError(`add a colon and the name of the ${noun} to read. ${listing}`);
  const closest = present.find((name) => name.endsWith(`/${given}`)) ?? closestName(given, present);
  return new InputError(`no such ${noun}${closest ? `; did you mean "${closest}"?` : "."} ${listing}`);
}
