import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { RemoveButton } from "../form/buttons.js";
import { Input, type Options, Select } from "../form/controls.js";
import { describedBy, Note, useFault } from "../form/field.js";
import type { Mapping } from "../job.js";
import { draft } from "../state/comparison.js";
import { isMapping, type Path, valueAt } from "../state/documents.js";
import type { Binding } from "../state/draft.js";
import { pairBindings } from "./pair-bindings.js";

const KINDS: Options = [
  ["uniform", "flat"],
  ["log-uniform", "log-flat"],
  ["normal", "normal"],
  ["fixed", "fixed"],
  ["shared", "same as"],
];

function kindOf(spec: unknown = {}): unknown {
  if (!isMapping(spec) || "value" in spec) return "fixed";
  return "sameAs" in spec ? "shared" : (valueAt(spec, ["prior", "type"]) ?? "uniform");
}

/** The parameter under another kind of prior. A range is kept; the new prior's own numbers are left to the user. */
function ofKind(kind: unknown, spec: unknown): Mapping | null {
  if (kind === "fixed") return null;
  if (kind === "shared") return { sameAs: "" };
  const range = valueAt(spec, ["range"]);
  return { ...(range ? { range } : {}), ...(kind === "uniform" ? {} : { prior: { type: kind } }) };
}

interface ParameterRowProps {
  path: Path;
  description?: string;
  isRemovable: boolean;
}

export function ParameterRow({ path, description, isRemovable }: ParameterRowProps): VNode {
  const id = useId();
  const name = `${path.at(-1)}`;
  const { field, value: spec, set } = draft.bind(...path);
  const fault = useFault(field);
  const kind = kindOf(spec);
  const input = (what: string, binding: Binding, parse?: (text: string) => unknown): VNode => (
    <Input
      aria-label={`${name} ${what}`}
      placeholder={what}
      binding={binding}
      parse={parse}
      {...describedBy(id, fault)}
    />
  );
  const [low, high] = pairBindings(draft.bind(...path, "range"));
  const fixed: Binding = {
    field,
    value: (isMapping(spec) ? spec.value : spec) ?? undefined,
    set: (typed) => set(typed ?? null),
  };
  return (
    <div class="parameter">
      <span title={description}>
        {name}
        {isRemovable && <RemoveButton what={name} onClick={() => draft.remove(path)} />}
      </span>
      <Select
        aria-label={`${name} prior`}
        binding={{ field, value: kind, set: (other) => set(ofKind(other, spec)) }}
        options={KINDS}
      />
      {kind === "fixed" && <div class="pair">{input("value", fixed)}</div>}
      {kind === "shared" && (
        <div class="pair">{input("component.parameter", draft.bind(...path, "sameAs"), String)}</div>
      )}
      {kind !== "fixed" && kind !== "shared" && (
        <div class="pair">
          {input("from", low)}
          <i>to</i>
          {input("to", high)}
        </div>
      )}
      {kind === "normal" && (
        <div class="pair">
          {input("centre", draft.bind(...path, "prior", "mean"))}
          <i>±</i>
          {input("width", draft.bind(...path, "prior", "sigma"))}
        </div>
      )}
      <Note id={id} field={field} fault={fault} />
    </div>
  );
}
