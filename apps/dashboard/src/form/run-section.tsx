import { DEFAULT_SEED } from "@bayesfold/core";
import type { VNode } from "preact";
import { NumberField } from "./controls.js";
import { Section, usePage } from "./field.js";
import { OtherKeys } from "./other-keys.js";

interface RunSectionProps {
  /** The setting that says how long to sample, and its label. */
  accuracy: "ess" | "precision";
  label: string;
  /** The keys of the analysis file that the page has controls for. */
  controlled: readonly string[];
}

export function RunSection({ accuracy, label, controlled }: RunSectionProps): VNode {
  const { draft } = usePage().parts;
  return (
    <Section title="Run">
      <NumberField label="Seed" binding={draft.bindSetting("seed")} placeholder={`${DEFAULT_SEED}`} />
      <NumberField label={label} binding={draft.bindSetting(accuracy)} placeholder="default" />
      <OtherKeys controlled={controlled} />
    </Section>
  );
}
