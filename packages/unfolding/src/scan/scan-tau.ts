import {
  DEFAULT_SEED,
  InputError,
  type RunContext,
  secondsPerGradient,
  suggest,
  VERSION,
  type Warning,
} from "@bayesfold/core";
import { checkEss, LIMITS, refuseAbove } from "../limits.js";
import type { Problem, Regularization, TauCriterion } from "../problem.js";
import { checkStrength, type ResolvedRegularization, requireUnit, resolveRegularization } from "../regularization.js";
import type { RegularizerPlugin } from "../regularizer-plugin.js";
import { type ResolvedProblem, resolveProblem } from "../resolve-problem.js";
import { executorFor, type PosteriorSample, samplePosterior } from "../sample-posterior.js";
import type { ScanCurve, ScanMethod, ScanResult } from "../scan-result.js";
import { anchorOf, writePenalty } from "./anchor.js";
import { DEFAULT_CRITERION, TAU_CRITERIA } from "./choose-tau.js";
import { climbLadder, placeAnchors, type ScanPlan, sampleEachPoint } from "./place-anchors.js";
import { assembleCurve } from "./scan-curve.js";
import { curveWarnings } from "./scan-warnings.js";
import { simulatedClosure } from "./simulated-closure.js";

export interface ScanOptions extends RunContext {
  /** What to scan; the problem's own regularization by default. A name or plugin takes that one's bins, view and reference. */
  regularizers?: readonly (string | RegularizerPlugin | Regularization)[];
  /** By default 0 and 67 logarithmic points from 1 to 1e5. */
  taus?: readonly number[];
  method?: ScanMethod | "both";
  /** The effective draws that every point must have. */
  ess?: number;
  /** Penalties to report for each point's mean spectrum; by default those that are scanned. */
  measures?: readonly RegularizerPlugin[];
}

export const DEFAULT_SCAN_ESS = 2000;

export function defaultTaus(): number[] {
  return [0, ...Array.from({ length: 67 }, (_, k) => Number((10 ** ((5 * k) / 66)).toPrecision(4)))];
}

/** A ladder works this much harder for points that the user named than for the far end of the default grid. */
const PATIENCE = { named: 2, grid: 0.6 };

function regularizationsOf(own: Regularization = {}, { regularizers = [] }: ScanOptions): Regularization[] {
  const { bins, on, reference, choose } = own;
  const listed = regularizers.map((given): Regularization => {
    const term = typeof given === "string" ? { name: given } : "create" in given ? { plugin: given } : given;
    const same = term.name !== undefined && term.name === own.name;
    return { bins, on, reference, choose, options: same ? own.options : undefined, ...term };
  });
  return (listed.length > 0 ? listed : [own]).map((given) => ({ ...given, tau: undefined, tauAbs: undefined }));
}

function checkTaus(taus: readonly number[]): readonly number[] {
  if (taus.length === 0) throw new InputError("is empty", "taus");
  refuseAbove(LIMITS.taus, taus.length, "points", "taus");
  return taus.map((tau) => checkStrength(tau, "taus"));
}

export function checkCriterion(choose: TauCriterion = DEFAULT_CRITERION): TauCriterion {
  if (!TAU_CRITERIA.includes(choose))
    throw new InputError(`no criterion "${choose}"; ${suggest(choose, TAU_CRITERIA)}`, "regularization.choose");
  return choose;
}

/** Scans of one problem, which share its run at tau = 0. */
export class Scanner {
  private zero?: PosteriorSample;
  readonly seed: number;
  readonly ess: number;
  private readonly taus: readonly number[];

  constructor(
    private readonly problem: ResolvedProblem,
    private readonly options: ScanOptions,
  ) {
    this.seed = options.seed ?? DEFAULT_SEED;
    this.ess = checkEss(options.ess ?? DEFAULT_SCAN_ESS);
    this.taus = checkTaus(options.taus ?? defaultTaus());
  }

  async unregularized(): Promise<PosteriorSample> {
    const { seed, ess, options } = this;
    const { signal, onProgress } = options;
    const spec = { model: this.problem.model, tauAbs: 0 };
    this.zero ??= await samplePosterior(spec, executorFor(options), {
      seed,
      ess,
      signal,
      onProgress,
      stream: ["unregularized"],
    });
    return this.zero;
  }

  async curve(
    regularization: ResolvedRegularization,
    method: ScanMethod,
    choose: TauCriterion,
    measures: readonly ResolvedRegularization[] = [],
  ): Promise<ScanCurve> {
    const { problem, options, seed, ess, taus } = this;
    const { model } = problem;
    const tauUnit = requireUnit(regularization);
    const zero = await this.unregularized();
    writePenalty(zero.draws, model, regularization.penalty);
    const plan: ScanPlan = {
      ...options,
      posterior: { model, terms: regularization.specs, tauAbs: 0 },
      name: regularization.name,
      strengths: [...new Set(taus)].map((tau) => tau * tauUnit).sort((a, b) => a - b),
      zero: anchorOf({ ...zero, ess: zero.converged ? zero.ess : 1 }, model, 0, false),
      secondsPerDraw: (secondsPerGradient(zero.mode.precision) * (zero.gradients + zero.ess)) / Math.max(zero.ess, 1),
      executor: executorFor(options, regularization),
      ess,
      seed,
    };
    const anchors = await (regularization.penalty.multimodal && plan.strengths.some(Boolean)
      ? climbLadder(plan, method === "full" || taus.length <= 8, options.taus ? PATIENCE.named : PATIENCE.grid)
      : (method === "full" ? sampleEachPoint : placeAnchors)(plan));
    const curve = assembleCurve({ problem, regularization, measures, method, taus, tauUnit, ess, anchors });
    if (choose === "closure" && !problem.inputs.closureTruth) {
      const { chosen } = await new Scanner(simulatedClosure(problem, seed), options).curve(
        regularization,
        method,
        choose,
      );
      if (chosen) curve.choices.push(chosen);
    }
    return { ...curve, chosen: curve.choices.find(({ criterion }) => criterion === choose) };
  }
}

/** The posterior along a range of regularization strengths. */
export async function scanTau(problem: Problem, options: ScanOptions = {}): Promise<ScanResult> {
  const { method = "combined" } = options;
  if (!["combined", "full", "both"].includes(method)) throw new InputError("must be combined, full or both", "method");
  const resolved = resolveProblem(problem);
  const scanner = new Scanner(resolved, options);
  const given = regularizationsOf(problem.regularization, options);
  const choose = checkCriterion(given[0].choose);
  const regularizations = await Promise.all(
    given.map((regularization) => resolveRegularization(regularization, resolved)),
  );
  for (const regularization of regularizations) requireUnit(regularization);
  const measures = options.measures
    ? await Promise.all(options.measures.map((plugin) => resolveRegularization({ plugin }, resolved)))
    : regularizations;

  const curves: ScanCurve[] = [];
  for (const regularization of regularizations) {
    for (const each of method === "both" ? (["combined", "full"] as const) : [method]) {
      curves.push(await scanner.curve(regularization, each, choose, measures));
    }
  }
  const warnings: Warning[] = [...resolved.warnings, ...curves.flatMap(curveWarnings)];
  const needed = ({ points, chosen }: ScanCurve): boolean =>
    points.some(({ resolved }) => resolved) &&
    points.every(({ resolved, tau }) => resolved || !(options.taus || tau === chosen?.tau));
  return {
    kind: "scan",
    version: VERSION,
    seed: scanner.seed,
    settings: { ...resolved.settings, ess: scanner.ess, choose },
    converged: curves.every(needed),
    warnings,
    curves,
    inputs: resolved.inputs,
  };
}
