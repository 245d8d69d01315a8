import { DEFAULT_ESS, DEFAULT_SEED, InputError, type RunContext } from "@bayesfold/core";
import { derive, quantityFunction } from "./derived.js";
import { checkEss } from "./limits.js";
import type { Problem, Regularization } from "./problem.js";
import { checkStrength, type ResolvedRegularization, requireUnit, resolveRegularization } from "./regularization.js";
import { resolveProblem } from "./resolve-problem.js";
import type { Quantity, UnfoldResult } from "./result.js";
import { judge } from "./result-warnings.js";
import { executorFor, samplePosterior } from "./sample-posterior.js";
import { summarise } from "./unfold-result.js";

export interface UnfoldOptions extends RunContext {
  /** The effective sample size that the worst truth bin must reach. */
  ess?: number;
  /** Further forms of the spectrum to summarise. */
  quantities?: readonly Quantity[];
}

function fixedStrength(
  { tau, tauAbs }: Regularization,
  resolved: ResolvedRegularization,
): Pick<UnfoldResult, "tau" | "tauAbs"> {
  if ((tau === undefined) === (tauAbs === undefined)) {
    throw new InputError('give the strength as either tau (a number, or "auto") or tauAbs', "regularization");
  }
  if (tau === 0) return { tau, tauAbs: 0 };
  if (tauAbs === undefined)
    return { tau: checkStrength(tau, "regularization.tau"), tauAbs: (tau as number) * requireUnit(resolved) };
  checkStrength(tauAbs, "regularization.tauAbs");
  return { tau: typeof resolved.unit === "number" ? tauAbs / resolved.unit : null, tauAbs };
}

/** The posterior of the true spectrum. */
export async function unfold(problem: Problem, options: UnfoldOptions = {}): Promise<UnfoldResult> {
  const { seed = DEFAULT_SEED, quantities = [], signal, onProgress } = options;
  const ess = checkEss(options.ess ?? DEFAULT_ESS);
  const resolved = resolveProblem(problem);
  const { model } = resolved;
  const functions = quantities.map((quantity) => quantityFunction(quantity, resolved.inputs));
  const given = problem.regularization;
  const regularization = given && (await resolveRegularization(given, resolved));
  const strength = given && regularization ? fixedStrength(given, regularization) : { tau: 0, tauAbs: 0 };

  const spec = { model, terms: regularization?.specs, tauAbs: strength.tauAbs };
  const sampled = await samplePosterior(spec, executorFor(options, regularization), { seed, ess, signal, onProgress });
  const settings = { ...resolved.settings, ess, regularizer: regularization?.terms };
  const result = summarise(resolved, sampled, { seed, settings, ...strength });
  if (quantities.length > 0) {
    result.derived = Object.fromEntries(quantities.map((quantity, k) => [quantity, derive(result, functions[k])]));
  }
  return { ...result, warnings: [...result.warnings, ...judge(result, model)] };
}
