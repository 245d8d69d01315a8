import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RemoveButton } from "../form/buttons.js";
import { NumberField, TextField } from "../form/controls.js";
import { GroupFault, useFault } from "../form/field.js";
import { draft } from "../state/comparison.js";
import { fieldName, type Path } from "../state/documents.js";
import { ComponentFields } from "./component-fields.js";
import { addComponent } from "./starting-values.js";

const ROLES = ["signal", "background"] as const;

function componentsOf(model: Path): { path: Path; label: string }[] {
  const shorthand = ROLES.filter((role) => draft.get(...model, role) !== undefined).map((role) => [...model, role]);
  const listed = draft.list(...model, "components").map((_, index) => [...model, "components", index]);
  return [...shorthand, ...listed].map((path, position) => {
    const key = path[model.length];
    const role = draft.get(...path, "role") ?? (key === "components" ? "component" : key);
    const label = draft.get(...path, "name") ?? (key === "components" ? `${role} (${position + 1})` : role);
    return { path, label: `${label}` };
  });
}

/** A model's name and weight, and folded below them its shapes and priors. A fault in those unfolds them. */
export function ModelCard({ index }: { index: number }): VNode {
  const model = ["models", index];
  const components = componentsOf(model);
  const [isOpen, setOpen] = useState(false);
  const faultyField = useFault(fieldName(model))?.field;
  const hidesFault = components.some(({ path }) => faultyField?.startsWith(fieldName(path)));
  return (
    <fieldset class="card model" aria-label={`Model ${index + 1}`}>
      <div class="beside">
        <TextField label="Name" binding={draft.bind(...model, "name")} />
        <NumberField label="Weight" binding={draft.bind(...model, "weight")} placeholder="1" />
        <RemoveButton what={`model ${index + 1}`} onClick={() => draft.remove(model)} />
      </div>
      <GroupFault field={fieldName(model)} />
      <details open={isOpen || hidesFault} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {components.map(({ path }) => draft.get(...path, "shape")).join(" + ") || "No shapes"}: ranges and priors
        </summary>
        {(isOpen || hidesFault) &&
          components.map(({ path, label }) => <ComponentFields key={fieldName(path)} path={path} label={label} />)}
        <div class="beside">
          {ROLES.map((role) => (
            <button key={role} type="button" onClick={() => addComponent(model, role)}>
              Add a {role}
            </button>
          ))}
        </div>
      </details>
    </fieldset>
  );
}
