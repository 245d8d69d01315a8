import type { ToysResult } from "@bayesfold/unfolding";
import type { OptionValues } from "./command.js";
import { type OUTPUT_OPTIONS, present } from "./computation.js";

/** Prints and writes a study, the same for `toys` and for `merge`. */
export function presentToys(
  result: ToysResult,
  analysis: unknown,
  options: OptionValues<typeof OUTPUT_OPTIONS>,
): Promise<number> {
  return present(result, options, {
    json: () => result,
    text: async () => (await import("./text/toys.js")).toysText(result),
    analysis,
  });
}
