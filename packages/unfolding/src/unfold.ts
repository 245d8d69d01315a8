import { DEFAULT_ESS, DEFAULT_SEED, type RunContext } from "@bayesfold/core";
import { derive, quantityFunction } from "./derived.js";
import { drawPosterior } from "./draw-posterior.js";
import { checkEss } from "./limits.js";
import type { Problem } from "./problem.js";
import { resolveProblem } from "./resolve-problem.js";
import type { Quantity, UnfoldResult } from "./result.js";
import { judge } from "./result-warnings.js";
import { summarise } from "./unfold-result.js";

export interface UnfoldOptions extends RunContext {
  /** The effective sample size that the worst truth bin must reach. */
  ess?: number;
  /** Further forms of the spectrum to summarise. */
  quantities?: readonly Quantity[];
}

/** The posterior of the true spectrum. */
export async function unfold(problem: Problem, options: UnfoldOptions = {}): Promise<UnfoldResult> {
  const { seed = DEFAULT_SEED, quantities = [] } = options;
  const ess = checkEss(options.ess ?? DEFAULT_ESS);
  const resolved = resolveProblem(problem);
  const { model } = resolved;
  const functions = quantities.map((quantity) => quantityFunction(quantity, resolved.inputs));
  const context = { ...options, seed, ess };
  const { sampled, terms, tau, tauAbs } = await drawPosterior(resolved, problem.regularization, context);
  const settings = { ...resolved.settings, ess, regularizer: terms };
  const result = summarise(resolved, sampled, { seed, settings, tau, tauAbs });
  if (quantities.length > 0) {
    result.derived = Object.fromEntries(quantities.map((quantity, k) => [quantity, derive(result, functions[k])]));
  }
  return { ...result, warnings: [...result.warnings, ...judge(result, model)] };
}
