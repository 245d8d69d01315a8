import type { VNode } from "preact";
import { RemoveButton } from "../form/buttons.js";
import { SelectField } from "../form/controls.js";
import { GroupFault } from "../form/field.js";
import { draft } from "../state/comparison.js";
import { fieldName, isMapping, type Path } from "../state/documents.js";
import { choices } from "../state/plugins.js";
import { ParameterRow } from "./parameter-row.js";
import { setShape } from "./starting-values.js";

/** One shape of a model, with a row for each parameter. */
export function ComponentFields({ path, label }: { path: Path; label: string }): VNode {
  const { shapes } = choices.value;
  const shape = draft.bind(...path, "shape");
  const stated = draft.get(...path, "parameters");
  const given = isMapping(stated) ? Object.keys(stated) : [];
  const known =
    shapes.find(({ name }) => name === `${shape.value}`.toLowerCase() || name === shape.value)?.parameters ?? [];
  const required = known.filter(({ optional }) => !optional).map(({ name }) => name);
  const next = known.find(({ name, optional }) => optional && !given.includes(name));
  const names = [...new Set([...required, ...given])];
  return (
    <fieldset class="component" aria-label={label}>
      <div class="beside">
        <SelectField
          label={label}
          binding={{ ...shape, set: (name) => setShape(path, `${name}`) }}
          options={shapes.map(({ name }) => [name, name])}
        />
        <RemoveButton what={label} onClick={() => draft.remove(path)} />
      </div>
      {names.map((name) => (
        <ParameterRow
          key={name}
          path={[...path, "parameters", name]}
          description={known.find((parameter) => parameter.name === name)?.description}
          isRemovable={known.length > 0 && !required.includes(name)}
        />
      ))}
      {next && (
        <button type="button" class="quiet" onClick={() => draft.set([...path, "parameters", next.name], {})}>
          Add {next.name}
        </button>
      )}
      <GroupFault field={fieldName(path)} />
      <GroupFault field={fieldName([...path, "parameters"])} />
    </fieldset>
  );
}
