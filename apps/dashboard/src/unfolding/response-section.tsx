import type { VNode } from "preact";
import { CheckField, SelectField } from "../form/controls.js";
import { GroupFault, Note, Section, useFault } from "../form/field.js";
import { SourceField } from "../form/source-field.js";
import { contentsOf } from "../form/sources.js";
import { usePreview } from "../form/use-preview.js";
import { Markup } from "../result/markup.js";
import type { Binding } from "../state/draft.js";
import { draft } from "../state/unfolding.js";
import type { Direction } from "../worker/previews.js";

const PREVIEW_WIDTH = 320;

function describeDirection({ name, bins, title }: Direction): string {
  const place = name === "x" || name === "y" ? `${name} axis` : name;
  return `${place}: ${title ? `“${title}”, ` : ""}${bins} bins`;
}

/** The matrix as it is stored, and the question of which way round it is. Nothing is preselected. */
function Orientation({ matrix }: { matrix: unknown }): VNode {
  const { field, value: truthAxis, set } = draft.bind("response", "truthAxis");
  const { value: preview, isCurrent } = usePreview(contentsOf(matrix), "matrix", PREVIEW_WIDTH, truthAxis);
  return (
    <div class="orientation" aria-busy={!isCurrent}>
      {preview?.isOriented && <p class="hint">A stored response has its truth along y.</p>}
      {preview && !preview.isOriented && (
        <fieldset>
          <legend>The truth is along the</legend>
          {preview.directions?.map((direction) => (
            <label key={direction.name} class="check">
              <input
                type="radio"
                name={field}
                checked={truthAxis === direction.name}
                onChange={() => set(direction.name)}
              />
              {describeDirection(direction)}
            </label>
          ))}
        </fieldset>
      )}
      <Note field={field} fault={useFault(field)} />
      {preview && <Markup class="picture" html={preview.svg} />}
    </div>
  );
}

export function ResponseSection(): VNode {
  const key = draft.get("response", "probabilities") === undefined ? "migrations" : "probabilities";
  const bound = draft.bind("response", key);
  // The answer for one matrix says nothing about the next.
  const matrix: Binding = {
    ...bound,
    set: (source) => draft.assign(["response"], { [key]: source, truthAxis: undefined }),
  };
  const holds: Binding = {
    field: "response.holds",
    value: key,
    set: (other) => draft.assign(["response"], { [key]: undefined, [`${other}`]: matrix.value }),
  };
  return (
    <Section title="Response">
      <SourceField label="Matrix" binding={matrix} kind="matrix" />
      <GroupFault field="response" />
      {matrix.value !== undefined && (
        <>
          <Orientation matrix={matrix.value} />
          <SelectField
            label="It holds"
            binding={holds}
            options={[
              ["migrations", "Simulated events"],
              ["probabilities", "P(reco | truth)"],
            ]}
          />
        </>
      )}
      <SourceField label="All generated" binding={draft.bind("response", "truth")} otherwise="From the matrix" />
      <SourceField
        label="All reconstructed"
        binding={draft.bind("response", "reco")}
        otherwise="From the matrix"
        hint="The simulation's truth and reco spectra, which give the efficiency and the fakes."
      />
      <CheckField
        label="Include the simulation's statistical error"
        binding={draft.bind("simulationErrors")}
        byDefault
      />
    </Section>
  );
}
