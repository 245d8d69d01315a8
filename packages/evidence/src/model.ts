/** Every prior is normalised on its parameter's range. */
export type Prior =
  | { type: "uniform" }
  | { type: "log-uniform" }
  | { type: "normal"; mean: number; sigma: number }
  /** Any non-negative function on a finite range; it need not be normalised. */
  | { type: "custom"; density(x: number): number };

export interface Parameter {
  name: string;
  /** Fixes the parameter, as does a range with equal ends. */
  value?: number;
  /** Only a normal prior can do without one, or with an infinite end. */
  range?: readonly [number, number];
  /** Uniform if absent. */
  prior?: Prior;
}

/** Takes all parameters in order, fixed ones included, in an array that is reused. -Infinity rejects the point. */
export type LogLikelihood = (values: Float64Array) => number;

export interface Model {
  parameters: readonly Parameter[];
  logLikelihood: LogLikelihood;
  /**
   * A cheap stand-in for an expensive `logLikelihood`, finite wherever that is. `integrate` works with it and then
   * corrects the result with exact calls, or starts again without it if the two differ much.
   */
  approximateLogLikelihood?: LogLikelihood;
  /** Why the likelihood is zero at these values, for the error when it is zero everywhere. */
  explainZero?(values: Float64Array): string | undefined;
}
