import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Finished } from "../state/run.js";
import type { DownloadName } from "../worker/downloads.js";
import { ResultFigure } from "./figure-card.js";
import { Markup } from "./markup.js";
import { SaveButton } from "./save-button.js";
import { ScaleMenu } from "./scale.js";

const DOWNLOADS: readonly [label: string, name: DownloadName][] = [
  ["Report", "report.html"],
  ["Result file", "result.json"],
  ["Analysis file", "analysis.yaml"],
  ["Everything", "bayesfold.zip"],
];

/** Its content is neither drawn nor laid out while it is closed. */
function Part({
  title,
  open = false,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): VNode {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="part" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function Figures({ finished, places }: { finished: Finished; places: number[] }): VNode {
  return (
    <div class="figures">
      {places.map((place) => (
        <ResultFigure key={finished.outline.figures[place].id} finished={finished} index={place} />
      ))}
    </div>
  );
}

function Downloads({ finished: { worker, outline } }: { finished: Finished }): VNode {
  return (
    <div class="downloads">
      <span>Save</span>
      {DOWNLOADS.filter(([, name]) => outline.command || name !== "analysis.yaml").map(([label, name]) => (
        <SaveButton key={name} label={label} name={name} make={() => worker.call((api) => api.download(name))} />
      ))}
      <ScaleMenu />
    </div>
  );
}

/** The answer and its warnings, then `lead` or the leading figures, then all the rest, folded. */
export function ResultView({ finished, lead }: { finished: Finished; lead?: VNode }): VNode {
  const { title, answerHtml, factsHtml, tablesHtml, figures, leading, command } = finished.outline;
  const placesIn = (section: string): number[] => [...figures.keys()].filter((i) => figures[i].section === section);
  const sections = new Set(figures.filter((_, place) => !leading.includes(place)).map(({ section }) => section));
  return (
    <article>
      <h2>{title}</h2>
      {finished.storedAs && <p class="hint">Read from {finished.storedAs}, not computed here.</p>}
      <Markup class="answer" html={answerHtml} />
      {lead ?? <Figures finished={finished} places={leading} />}
      <Downloads finished={finished} />
      {[...sections].map((section) => (
        <Part key={section} title={section}>
          <Figures finished={finished} places={placesIn(section)} />
        </Part>
      ))}
      <Part title="Tables">
        <Markup html={tablesHtml.join("")} />
      </Part>
      <Part title="Checks and settings">
        <Markup html={factsHtml} />
      </Part>
      {command && (
        <p class="hint command">
          To repeat this run, save the analysis file beside the files it names and type <code>{command}</code>
        </p>
      )}
    </article>
  );
}
