import type { VNode } from "preact";
import { isGap, usePage } from "../form/field.js";
import type { Page } from "../state/page.js";
import type { Finished } from "../state/run.js";
import { InputsOverview } from "./inputs-overview.js";
import { ResultView } from "./result-view.js";

interface RunViewProps {
  /** What to say while the form is not filled in, and when it is ready to run. */
  missing: string;
  invitation: string;
  lead?(finished: Finished): VNode;
}

function statusOf(page: Page, { missing, invitation }: RunViewProps): string {
  const run = page.shown.value;
  if (run.isRunning.value) return "Computing…";
  if (page.fault.value) return "";
  if (!page.parts.isFilledIn()) return missing;
  if (run.isOutdated.value) return "The inputs have changed, so the last result is hidden. Run again for a new one.";
  return run.wasStopped.value ? "The run was stopped before it had a result." : invitation;
}

/** The result of the inputs as they stand or, where there is none, why not. */
export function RunView(props: RunViewProps): VNode {
  const page = usePage();
  const run = page.shown.value;
  const isRunning = run.isRunning.value;
  const finished = isRunning || run.fault.value ? undefined : run.current.value;
  const fault = finished || isRunning ? undefined : page.fault.value;
  return (
    <div class="run-view">
      <p role="status" class={finished ? "unseen" : "status"}>
        {finished ? "The result is ready." : statusOf(page, props)}
      </p>
      {fault && (
        <p class={isGap(fault) ? "next-step" : "bf-failed"} role="alert">
          {fault.message}
        </p>
      )}
      {finished && <ResultView key={finished.worker} finished={finished} lead={props.lead?.(finished)} />}
      {!finished && !isRunning && page.parts.isFilledIn() && <InputsOverview />}
    </div>
  );
}
