import type { VNode } from "preact";
import { TextField } from "../form/controls.js";
import { Section } from "../form/field.js";
import { RunSection } from "../form/run-section.js";
import { SourceField } from "../form/source-field.js";
import { RunBar } from "../result/run-bar.js";
import { RunView } from "../result/run-view.js";
import { Workbench } from "../shell/workbench.js";
import { draft, scanRun, unfoldingPage, unfoldRun } from "../state/unfolding.js";
import { BackgroundsSection } from "./backgrounds-section.js";
import { RegularizationSection } from "./regularization-section.js";
import { ResponseSection } from "./response-section.js";
import { TauSlider } from "./tau-slider.js";

const CONTROLLED = [
  ...["title", "data", "closureTruth", "backgrounds", "simulationErrors"],
  ...["migrations", "probabilities", "truthAxis", "truth", "reco"].map((key) => `response.${key}`),
  ...["name", "on", "tau", "tauAbs"].map((key) => `regularization.${key}`),
];

function UnfoldingForm(): VNode {
  return (
    <>
      <Section title="Measurement">
        <TextField label="Title" binding={draft.bind("title")} />
        <SourceField label="Data" binding={draft.bind("data")} />
        <SourceField label="Closure truth" binding={draft.bind("closureTruth")} otherwise="None: real data" />
      </Section>
      <ResponseSection />
      <BackgroundsSection />
      <RegularizationSection />
      <RunSection accuracy="ess" label="Effective draws" controlled={CONTROLLED} />
    </>
  );
}

export function UnfoldingPage(): VNode {
  const { shown } = unfoldingPage;
  const isScan = shown.value === scanRun;
  const views = [
    { run: unfoldRun, label: "Result" },
    { run: scanRun, label: "τ slider" },
  ];
  return (
    <Workbench page={unfoldingPage} form={<UnfoldingForm />}>
      <RunBar action={isScan ? "Scan τ" : "Unfold"}>
        {views.map(({ run, label }) => (
          <button
            key={label}
            type="button"
            aria-pressed={run === shown.value}
            onClick={() => {
              shown.value = run;
            }}
          >
            {label}
          </button>
        ))}
      </RunBar>
      <RunView
        key={isScan}
        missing="Choose the data and the response matrix from your files."
        invitation={isScan ? "One scan samples every τ; the slider then needs no more sampling." : "Ready to unfold."}
        lead={isScan ? (finished) => <TauSlider finished={finished} /> : undefined}
      />
    </Workbench>
  );
}
