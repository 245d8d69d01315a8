import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { faultOf } from "../job.js";
import { save } from "./save.js";

interface SaveButtonProps {
  label: string;
  /** For screen readers, where the label alone does not say what is saved. */
  description?: string;
  name: string;
  make(): Promise<Blob>;
}

export function SaveButton({ label, description, name, make }: SaveButtonProps): VNode {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const click = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      save(name, await make());
    } catch (error) {
      setProblem(faultOf(error).message);
    }
    setBusy(false);
  };
  return (
    <>
      <button
        type="button"
        class="quiet"
        title={`Save ${name}`}
        aria-label={description}
        aria-busy={isBusy}
        onClick={click}
      >
        {label}
      </button>
      {problem && (
        <span class="fault" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}
