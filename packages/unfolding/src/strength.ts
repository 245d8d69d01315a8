import { InputError, type RunContext } from "@bayesfold/core";
import type { Regularization } from "./problem.js";
import { checkStrength, type ResolvedRegularization, requireUnit, resolveRegularization } from "./regularization.js";
import type { ResolvedProblem } from "./resolve-problem.js";
import type { UnfoldResult } from "./result.js";
import { DEFAULT_AUTOMATIC_VIEW } from "./scan/choose-tau.js";
import { checkCriterion, DEFAULT_SCAN_ESS, Scanner } from "./scan/scan-tau.js";

/** A regularizer with its strength settled. */
export interface Strength extends Pick<UnfoldResult, "tau" | "tauAbs" | "tauChoice"> {
  regularization?: ResolvedRegularization;
}

/** What the penalty sees, unless the user says, depends on whether tau is chosen automatically. */
export function withDefaultView(given: Regularization, { inputs }: ResolvedProblem): Regularization {
  const automatic = given.tau === "auto" && (given.reference || inputs.simulatedTruth);
  return { ...given, on: given.on ?? (automatic ? DEFAULT_AUTOMATIC_VIEW : "counts") };
}

async function chooseStrength(
  given: Regularization,
  problem: ResolvedProblem,
  options: RunContext & { ess: number },
): Promise<Strength> {
  const regularization = await resolveRegularization(withDefaultView(given, problem), problem);
  const criterion = checkCriterion(given.choose);
  if (criterion === "marginal-likelihood" && regularization.penalty.logNormalizer(1) === undefined) {
    throw new InputError(
      `marginal-likelihood needs a single regularizer with a logNormalizer, which ${regularization.name} is not`,
      "regularization.choose",
    );
  }
  const { seed, executor, signal, onProgress } = options;
  const scanner = new Scanner(problem, {
    seed,
    executor,
    signal,
    onProgress,
    ess: Math.min(options.ess, DEFAULT_SCAN_ESS),
  });
  const { chosen } = await scanner.curve(regularization, "combined", criterion);
  // With nothing resolved, the run at tau = 0 reports what went wrong.
  const tauChoice = chosen ?? { criterion, tau: 0, tauAbs: 0, atRangeEnd: true };
  return { regularization, tau: tauChoice.tau, tauAbs: tauChoice.tauAbs, tauChoice };
}

/** Settles the strength that the user gave, or chooses one by a scan. */
export async function resolveStrength(
  given: Regularization | undefined,
  problem: ResolvedProblem,
  options: RunContext & { ess: number },
): Promise<Strength> {
  if (!given) return { tau: 0, tauAbs: 0 };
  const { tau, tauAbs } = given;
  if ((tau === undefined) === (tauAbs === undefined)) {
    throw new InputError('give the strength as either tau (a number, or "auto") or tauAbs', "regularization");
  }
  if (tau === "auto") return chooseStrength(given, problem, options);
  const regularization = await resolveRegularization(given, problem);
  if (tau !== undefined) {
    checkStrength(tau, "regularization.tau");
    return { regularization, tau, tauAbs: tau && tau * requireUnit(regularization) };
  }
  const absolute = checkStrength(tauAbs, "regularization.tauAbs");
  return {
    regularization,
    tau: typeof regularization.unit === "number" ? absolute / regularization.unit : null,
    tauAbs: absolute,
  };
}
