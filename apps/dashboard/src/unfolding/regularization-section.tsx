import type { VNode } from "preact";
import { NumberField, type Options, SelectField } from "../form/controls.js";
import { GroupFault, Section } from "../form/field.js";
import { PluginField } from "../form/plugin-field.js";
import type { Binding } from "../state/draft.js";
import { choices } from "../state/plugins.js";
import { DEFAULT_REGULARIZER, defaultView, draft, regularizerName, setRegularizer } from "../state/unfolding.js";

const KEY = "regularization";

const ACTS_ON: Options = [
  ["counts", "Counts"],
  ["density", "Density"],
  ["ratio", "Ratio to simulation"],
];

function chooseRegularizer(name: unknown): void {
  if (name === undefined) draft.remove([KEY]);
  else setRegularizer(`${name}`, draft.get(KEY, "tau") ?? "auto");
}

function Strength(): VNode {
  const on = draft.bind(KEY, "on");
  // Typing a number in place of auto must not change what the regularizer acts on.
  const strength = (key: string): Binding => ({
    ...draft.bind(KEY, key),
    set: (value) =>
      draft.assign([KEY], { on: on.value ?? defaultView(), tau: undefined, tauAbs: undefined, [key]: value }),
  });
  return (
    <>
      <SelectField label="Acts on" binding={{ ...on, value: on.value ?? defaultView() }} options={ACTS_ON} />
      <NumberField label="Strength τ" binding={strength("tau")} placeholder="a number, or auto" />
      <NumberField label="or absolute τ" binding={strength("tauAbs")} />
    </>
  );
}

export function RegularizationSection(): VNode {
  const name: Binding = { field: `${KEY}.name`, value: regularizerName(), set: chooseRegularizer };
  const options: Options = [["", "None"], ...choices.value.regularizers.map((known) => [known, known] as const)];
  return (
    <Section title="Regularization">
      <SelectField
        label="Regularizer"
        binding={name}
        options={options}
        hint={name.value ? undefined : `With none, a scan of τ uses ${DEFAULT_REGULARIZER}.`}
      />
      {draft.get(KEY) !== undefined && <Strength />}
      <GroupFault field={KEY} />
      <PluginField adds="a regularizer" />
    </Section>
  );
}
