import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { usePage } from "../form/field.js";
import { FORM_ID } from "../shell/workbench.js";

/** Starts and cancels the run on view, and shows how far it is. The children choose among the page's runs. */
export function RunBar({ action, children }: { action: string; children?: ComponentChildren }): VNode {
  const run = usePage().shown.value;
  const start = useRef<HTMLButtonElement>(null);
  const { stage, fraction } = run.progress.value;
  const cancel = (): void => {
    run.cancel();
    start.current?.focus();
  };
  return (
    <div class="run-bar">
      <div class="views">{children}</div>
      <button ref={start} type="submit" form={FORM_ID} class={run.current.value ? undefined : "primary"}>
        {action}
      </button>
      {run.isRunning.value && (
        <div class="running">
          <button type="button" onClick={cancel}>
            Cancel
          </button>
          {fraction > 0 ? (
            <progress key="known" aria-label="Progress" value={fraction} />
          ) : (
            <progress aria-label="Progress" />
          )}
          <span>{stage}</span>
        </div>
      )}
    </div>
  );
}
