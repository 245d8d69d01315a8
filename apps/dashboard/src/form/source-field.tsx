import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Binding } from "../state/draft.js";
import type { SourceRole } from "../worker/previews.js";
import { RemoveButton } from "./buttons.js";
import { describedBy, Note, useFault } from "./field.js";
import { SourceDialog } from "./source-dialog.js";
import { describeSource } from "./sources.js";

interface SourceFieldProps {
  label: string;
  binding: Binding;
  kind?: SourceRole;
  /** What holds without it, if it may be left out. */
  otherwise?: string;
  hint?: string;
}

/** An input that is chosen from the added files. */
export function SourceField({ label, binding, kind = "spectrum", otherwise, hint }: SourceFieldProps): VNode {
  const id = useId();
  const [isChoosing, setChoosing] = useState(false);
  const { field, value, set } = binding;
  const fault = useFault(field);
  const close = (source?: string): void => {
    setChoosing(false);
    if (source && source !== value) set(source);
  };
  return (
    <div class="field">
      <span id={`${id}-label`}>{label}</span>
      <div class="source">
        <button
          id={id}
          type="button"
          class={value === undefined ? "empty" : undefined}
          aria-haspopup="dialog"
          aria-labelledby={`${id}-label ${id}`}
          {...describedBy(`${id}-note`, fault)}
          onClick={() => setChoosing(true)}
        >
          {value === undefined ? (otherwise ?? "Choose…") : describeSource(value)}
        </button>
        {otherwise && value !== undefined && <RemoveButton what={label} onClick={() => set(undefined)} />}
      </div>
      <Note id={`${id}-note`} field={field} fault={fault} hint={hint} />
      {isChoosing && <SourceDialog title={label} kind={kind} chosen={value} onClose={close} />}
    </div>
  );
}
