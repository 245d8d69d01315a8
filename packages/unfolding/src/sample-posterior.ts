import {
  type ChainJob,
  type ChainOutput,
  type Executor,
  findMode,
  inlineExecutor,
  type Mode,
  type RunContext,
  runChain,
  type Sample,
  type SampleOptions,
  sample,
  type Task,
} from "@bayesfold/core";
import type { Model } from "./model.js";
import { Penalty, type TermSpec } from "./penalty.js";
import { Posterior } from "./posterior.js";
import type { ResolvedRegularization } from "./regularization.js";

/** A posterior as data, for a task. */
export interface PosteriorSpec {
  model: Model;
  terms?: TermSpec[];
  tauAbs: number;
}

export async function buildPosterior({ model, terms, tauAbs }: PosteriorSpec): Promise<Posterior> {
  return new Posterior(model, terms && (await Penalty.create(terms, model.measured)), tauAbs);
}

export const chainTask: Task<{ posterior: PosteriorSpec; job: ChainJob }, ChainOutput> = {
  name: "unfolding.chain",
  run: async ({ posterior, job }) => runChain(await buildPosterior(posterior), job),
};

/** A plugin that exists only as an object keeps the work on this thread. */
export function executorFor(context: RunContext, regularization?: ResolvedRegularization): Executor {
  return regularization?.portable === false ? inlineExecutor : (context.executor ?? inlineExecutor);
}

export interface PosteriorSample extends Sample {
  posterior: Posterior;
  mode: Mode;
}

/** Samples one posterior until its truth bins have converged. */
export async function samplePosterior(
  spec: PosteriorSpec,
  executor: Executor,
  options: Omit<SampleOptions, "mode" | "monitored" | "runChains">,
): Promise<PosteriorSample> {
  const posterior = await buildPosterior(spec);
  const mode = findMode(posterior, { start: spec.model.start });
  const runChains = (jobs: ChainJob[], cost: number): Promise<ChainOutput[]> =>
    executor.run(
      chainTask,
      jobs.map((job) => ({ posterior: spec, job })),
      { cost, signal: options.signal },
    );
  const found = await sample(posterior, { ...options, mode, monitored: spec.model.measured.length, runChains });
  return { ...found, posterior, mode };
}
