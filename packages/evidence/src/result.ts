import type { Warning } from "@bayesfold/core";

export interface WeightedDraws {
  /** One array for each parameter of the model, fixed ones included. */
  values: Float64Array[];
  /** They add up to 1. */
  weights: Float64Array;
}

export interface PosteriorMode {
  values: number[];
  logLikelihood: number;
  /** ln(likelihood * prior density) */
  logPosterior: number;
}

export interface EvidenceResult {
  kind: "evidence";
  version: string;
  seed: number;
  settings: { method: "importance" | "cubature" | "laplace"; precision: number; maxCalls: number };
  logEvidence: number;
  logEvidenceError: number;
  /** Whether the error is within the precision asked for and can be trusted. If not, `warnings` says why. */
  converged: boolean;
  warnings: Warning[];
  likelihoodCalls: number;
  parameters: string[];
  /** The highest point found of likelihood times prior density. */
  mode: PosteriorMode;
}

export interface SampledEvidenceResult extends EvidenceResult {
  draws: WeightedDraws;
  /** The effective number of `draws`. */
  ess: number;
  /** The tail index of the importance weights; null if they have no tail. */
  paretoK: number | null;
}
