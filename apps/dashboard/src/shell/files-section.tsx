import type { VNode } from "preact";
import { FileButton, RemoveButton } from "../form/buttons.js";
import { Section, usePage } from "../form/field.js";
import { addFiles, fileFaults, isAdding } from "../state/add-files.js";
import { dataFiles, removeDataFile } from "../state/data-files.js";

function ExampleMenu(): VNode {
  const page = usePage();
  const { examples, draft } = page.parts;
  const choose = (label: string): void => {
    const example = examples.find((known) => known.label === label);
    if (example) page.openExample(example);
    else page.leaveExample();
  };
  return (
    <label class="field">
      <span>Example</span>
      <select value={draft.example.value ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
        {examples.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
        <option value="">None: your analysis</option>
      </select>
    </label>
  );
}

/** Where an analysis comes from: an example, or the user's files. */
export function FilesSection(): VNode {
  return (
    <Section title="Files">
      <div class="drop-hint">
        <FileButton label="Add files" multiple onFiles={addFiles} />
        <p role="status">
          {isAdding.value ? "Reading…" : "or drop them anywhere: ROOT, CSV, numpy, HEPData, analysis and result files"}
        </p>
      </div>
      {fileFaults.value.map((message) => (
        <p key={message} class="fault" role="alert">
          {message}
        </p>
      ))}
      <ul class="items" aria-label="Added files">
        {dataFiles.value.map(({ file: { name }, entries: { length } }) => (
          <li key={name}>
            <code>{name}</code>
            <small>{length === 1 ? "1 object" : `${length} objects`}</small>
            <RemoveButton what={name} onClick={() => removeDataFile(name)} />
          </li>
        ))}
      </ul>
      <ExampleMenu />
    </Section>
  );
}
