import { InputError, type RunContext } from "@bayesfold/core";
import type { Regularization } from "./problem.js";
import { checkStrength, type ResolvedRegularization, requireUnit, resolveRegularization } from "./regularization.js";
import type { ResolvedProblem } from "./resolve-problem.js";
import type { TermSettings, UnfoldResult } from "./result.js";
import { executorFor, samplePosterior } from "./sample-posterior.js";
import type { PosteriorDraws } from "./unfold-result.js";

export interface DrawnPosterior extends Pick<UnfoldResult, "tau" | "tauAbs" | "tauChoice"> {
  sampled: PosteriorDraws;
  terms?: TermSettings[];
  /** The estimated bias of each measured bin, if regularized. */
  bias?: Float64Array;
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

/** Settles the regularization and samples: the work that `unfold` and a toy have in common. */
export async function drawPosterior(
  problem: ResolvedProblem,
  given: Regularization | undefined,
  context: RunContext & { seed: number; ess: number },
): Promise<DrawnPosterior> {
  const { seed, ess, signal, onProgress } = context;
  const regularization = given && (await resolveRegularization(given, problem));
  const strength = given && regularization ? fixedStrength(given, regularization) : { tau: 0, tauAbs: 0 };
  const spec = { model: problem.model, terms: regularization?.specs, tauAbs: strength.tauAbs };
  const sampled = await samplePosterior(spec, executorFor(context, regularization), { seed, ess, signal, onProgress });
  return { sampled, terms: regularization?.terms, ...strength };
}
