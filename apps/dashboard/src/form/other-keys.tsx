import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { faultOf } from "../job.js";
import { reader } from "../state/workers.js";
import { GroupFault, usePage } from "./field.js";

const UNREMARKABLE = ["$schema", "formatVersion"];

function TextDialog({ text, onClose }: { text: string; onClose(): void }): VNode {
  const { draft, kind } = usePage().parts;
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState(text);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const apply = async (): Promise<void> => {
    try {
      draft.set([], await reader().call((api) => api.parseAnalysis(kind, typed)));
      dialog.current?.close();
    } catch (error) {
      setProblem(faultOf(error).message);
    }
  };
  return (
    <dialog ref={dialog} aria-label="The analysis file" onClose={onClose}>
      <h2>The analysis file</h2>
      <textarea
        aria-label="YAML"
        rows={22}
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {problem && (
        <p class="fault" role="alert">
          {problem}
        </p>
      )}
      <footer>
        <button type="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={apply}>
          Apply
        </button>
      </footer>
    </dialog>
  );
}

/** Names the keys that act on the result but have no control, and opens the whole file for editing. */
export function OtherKeys({ controlled }: { controlled: readonly string[] }): VNode {
  const document = usePage().parts.draft.document.value;
  const [text, setText] = useState<string>();
  const fields = Object.entries(document).flatMap(([key, value]) =>
    controlled.some((field) => field.startsWith(`${key}.`)) && typeof value === "object"
      ? Object.keys(value ?? {}).map((inner) => `${key}.${inner}`)
      : key,
  );
  const others = fields.filter((field) => !controlled.includes(field) && !UNREMARKABLE.includes(field));
  const edit = async (): Promise<void> => setText(await reader().call((api) => api.analysisText(document)));
  return (
    <div>
      <div class="beside">
        <button type="button" aria-haspopup="dialog" onClick={edit}>
          Edit as text
        </button>
        <p class="hint">
          {others.length > 0 ? `Also set: ${others.join(", ")}.` : "Every key of an analysis file can be set there."}
        </p>
      </div>
      {others.map((field) => (
        <GroupFault key={field} field={field} within />
      ))}
      {text !== undefined && <TextDialog text={text} onClose={() => setText(undefined)} />}
    </div>
  );
}
