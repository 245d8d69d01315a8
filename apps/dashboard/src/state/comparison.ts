import { effect } from "@preact/signals";
import type { Job } from "../job.js";
import { isSame, listAt, withValue } from "./documents.js";
import { Draft } from "./draft.js";
import { COMPARISON_EXAMPLES } from "./examples.js";
import { Page } from "./page.js";
import { Run } from "./run.js";

export const draft: Draft = new Draft();

/** No evidence depends on the models' weights. */
function withoutWeights(job: Job): unknown {
  const models = listAt(job.document, ["models"]).map((model) => withValue(model, ["weight"], undefined));
  return withValue(job, ["document", "models"], models);
}

export const compareRun: Run = new Run(() => draft.job("compare"), withoutWeights);

export const comparisonPage: Page = new Page({
  kind: "comparison",
  draft,
  runs: [compareRun],
  examples: COMPARISON_EXAMPLES,
  isFilledIn: (): boolean => (draft.get("data") ?? draft.get("events")) !== undefined,
});

// New weights turn the evidences at hand into new probabilities.
effect(() => {
  const [finished, job] = [compareRun.current.value, compareRun.job.value];
  if (!finished || isSame(finished.job, job)) return;
  finished.worker
    .call((api) => api.reweigh(job.document))
    .then(
      (outline) => compareRun.show({ ...finished, job, outline }),
      (error) => compareRun.fail(job, error),
    );
});
