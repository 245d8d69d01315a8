import type { Mapping } from "../job.js";
import { isMapping, valueAt } from "./documents.js";
import { Draft } from "./draft.js";
import { UNFOLDING_EXAMPLES } from "./examples.js";
import { Page } from "./page.js";
import { Run } from "./run.js";

export const DEFAULT_REGULARIZER = "curvature";

export const draft: Draft = new Draft();

/** What the regularizer acts on if the analysis does not say. */
export function defaultView(): string {
  return draft.get("regularization", "tau") === "auto" ? "ratio" : "counts";
}

/** A scan covers every strength, so it leaves the file's own out. Its tau means what it means in the unfolding. */
function scanRegularization(): Mapping {
  const stated = draft.get("regularization");
  const { tau: _tau, tauAbs: _tauAbs, ...rest } = isMapping(stated) ? stated : ({} as Mapping);
  return { ...(rest.terms ? {} : { name: DEFAULT_REGULARIZER }), on: defaultView(), ...rest };
}

export const unfoldRun: Run = new Run(() => draft.job("unfold"));
export const scanRun: Run = new Run(() =>
  draft.job("scan", { ...draft.document.value, regularization: scanRegularization() }),
);

export const unfoldingPage: Page = new Page({
  kind: "unfolding",
  draft,
  runs: [unfoldRun, scanRun],
  examples: UNFOLDING_EXAMPLES,
  isFilledIn: (): boolean => draft.get("data") !== undefined && draft.get("response") !== undefined,
});

/** The name of the analysis's regularizer, or those of its terms joined by `+`. */
export function regularizerName(): unknown {
  const terms = draft.list("regularization", "terms").map((term) => valueAt(term, ["name"]));
  return terms.length > 0 ? terms.join("+") : draft.get("regularization", "name");
}

/** Another regularizer inherits neither the options nor the absolute strength that were meant for the last. */
export function setRegularizer(name: string, tau: unknown): void {
  const terms = name.includes("+") ? name.split("+").map((term) => ({ name: term })) : undefined;
  const isOther = name.toLowerCase() !== `${regularizerName()}`.toLowerCase();
  const named = isOther && { name: terms ? undefined : name, terms, options: undefined };
  draft.assign(["regularization"], { ...named, tau, tauAbs: undefined });
}

/** Takes a point of a scan into the analysis, for the full result there. */
export function unfoldAt(tau: number, regularizer: string): void {
  draft.set(["regularization"], scanRegularization());
  setRegularizer(regularizer, tau);
  unfoldingPage.start(unfoldRun);
}
