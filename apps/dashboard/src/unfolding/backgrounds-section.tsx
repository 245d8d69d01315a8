import type { VNode } from "preact";
import { RemoveButton } from "../form/buttons.js";
import { CheckField, NumberField, TextField } from "../form/controls.js";
import { GroupFault, Section } from "../form/field.js";
import { SourceField } from "../form/source-field.js";
import { unusedName } from "../state/documents.js";
import type { Binding } from "../state/draft.js";
import { draft } from "../state/unfolding.js";

function Background({ index }: { index: number }): VNode {
  const bind = (key: string): Binding => draft.bind("backgrounds", index, key);
  return (
    <fieldset class="card" aria-label={`Background ${index + 1}`}>
      <div class="beside">
        <TextField label="Name" binding={bind("name")} />
        <RemoveButton what={`background ${index + 1}`} onClick={() => draft.remove(["backgrounds", index])} />
      </div>
      <SourceField label="Counts" binding={bind("counts")} />
      <NumberField label="Relative error" binding={bind("normUncertainty")} placeholder="0; 0.3 is 30%" />
      <CheckField label="Leave its normalisation to the data" binding={bind("free")} />
      <GroupFault field={`backgrounds[${index}]`} />
    </fieldset>
  );
}

export function BackgroundsSection(): VNode {
  const backgrounds = draft.list("backgrounds");
  const add = (): void => draft.append(["backgrounds"], { name: unusedName("background", backgrounds) });
  return (
    <Section title="Backgrounds">
      {backgrounds.map((_, index) => (
        <Background key={index} index={index} />
      ))}
      <GroupFault field="backgrounds" />
      <button type="button" onClick={add}>
        Add a background
      </button>
    </Section>
  );
}
