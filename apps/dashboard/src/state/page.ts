import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Fault, Mapping, Settings } from "../job.js";
import type { AnalysisKind } from "../worker/added-files.js";
import { byPosition } from "./documents.js";
import type { Draft } from "./draft.js";
import type { Run } from "./run.js";

export interface Example {
  label: string;
  load(): Promise<Mapping>;
}

export interface PageParts {
  kind: AnalysisKind;
  draft: Draft;
  /** The first is the page's main command. */
  runs: Run[];
  examples: Example[];
  /** Whether enough has been chosen for a check of the inputs to be of help. */
  isFilledIn(): boolean;
}

/** One of the dashboard's jobs: an analysis, and the runs made from it. */
export class Page {
  /** The run whose result is on view. */
  readonly shown: Signal<Run>;
  /** The fault that the form points at. */
  readonly fault: ReadonlySignal<Fault | undefined>;
  /** Counts the analyses opened, so that an example that loads slowly does not displace a later choice. */
  private opened: number = 0;
  /** The user's own analysis, put aside while an example is on view. Undefined while none is. */
  private aside?: { document: Mapping; settings: Settings };

  constructor(readonly parts: PageParts) {
    this.shown = signal(parts.runs[0]);
    this.fault = computed(() => {
      const fault = this.shown.value.fault.value ?? parts.draft.checkFault.value;
      return fault?.field ? { ...fault, field: byPosition(fault.field, parts.draft.document.value) } : fault;
    });
  }

  open(document: Mapping, settings?: Settings, example?: string): void {
    const { draft, runs } = this.parts;
    this.opened++;
    if (!example) this.aside = undefined;
    batch(() => {
      for (const run of runs) run.reset();
      draft.replace(document, settings, example);
      this.shown.value = runs[0];
    });
  }

  /** Runs each of the page's commands on the example in turn. */
  async openExample({ label, load }: Example): Promise<void> {
    const { draft } = this.parts;
    this.aside ??= { document: draft.document.value, settings: draft.settings.value };
    const turn = ++this.opened;
    const document = await load();
    if (turn !== this.opened) return;
    this.open(document, {}, label);
    for (const run of this.parts.runs) if (!run.isRunning.value) await run.start();
  }

  leaveExample(): void {
    if (this.aside) this.open(this.aside.document, this.aside.settings);
  }

  /** A page that has held nothing yet opens on its first example. */
  visit(): void {
    if (this.opened === 0) this.openExample(this.parts.examples[0]);
  }

  start(run: Run): void {
    this.shown.value = run;
    run.start();
  }
}
