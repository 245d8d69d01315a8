import { formatSignificant } from "@bayesfold/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../hooks/use-answer.js";
import { useWidth } from "../hooks/use-width.js";
import { FigureCard } from "../result/figure-card.js";
import { Markup } from "../result/markup.js";
import { logScale } from "../result/scale.js";
import type { Finished } from "../state/run.js";
import { unfoldAt } from "../state/unfolding.js";
import type { SliderFrame } from "../worker/held-result.js";

/** The numbers at the tau that is drawn, which trails the slider's own by one frame at most. */
function Readout({ frame }: { frame: SliderFrame }): VNode {
  return (
    <dl class="readout">
      {[["τ", formatSignificant(frame.tau)], ...frame.facts].map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
      {!frame.resolved && (
        <div class="unresolved">
          <dt>Unresolved</dt>
          <dd>No result at this τ</dd>
        </div>
      )}
    </dl>
  );
}

function CurveSlider({ finished: { worker, outline }, curve }: { finished: Finished; curve: number }): VNode {
  const { regularizer, taus, start } = outline.tracks[curve];
  const [stop, setStop] = useState(taus.indexOf(start));
  const [isTableOpen, setTableOpen] = useState(false);
  const places = [useWidth(), useWidth(), useWidth()];
  const options = places.map(([, width]) => ({ width, log: logScale.value }));
  const question = options[0].width > 0 ? { tau: taus[stop], options } : undefined;
  const { value: frame, fault } = useAnswer(question, ({ tau }) =>
    worker.call((api) => api.slide(curve, tau, options)),
  );
  const redraw = async (index: number, tau: number, width: number): Promise<string> => {
    const saved = options.map(({ log }) => ({ width, log, heading: true }));
    return (await worker.call((api) => api.slide(curve, tau, saved))).drawings[index].svg;
  };
  return (
    <>
      <div class="slider">
        <input
          type="range"
          aria-label="τ"
          aria-valuetext={formatSignificant(taus[stop])}
          min={0}
          max={taus.length - 1}
          value={stop}
          onInput={(event) => setStop(event.currentTarget.valueAsNumber)}
        />
        <div class="slider-ends" aria-hidden="true">
          <span>τ = {formatSignificant(taus[0])}</span>
          <span>{formatSignificant(taus[taus.length - 1])}</span>
        </div>
        <div class="slider-state">
          {frame && <Readout frame={frame} />}
          <button type="button" disabled={!frame?.resolved} onClick={() => frame && unfoldAt(frame.tau, regularizer)}>
            Unfold at this τ
          </button>
        </div>
        {fault && <p class="fault">{fault.message}</p>}
      </div>
      <div class="figures following">
        {places.map(([ref], index) => (
          <div key={index} ref={ref}>
            {frame && <FigureCard {...frame.drawings[index]} redraw={(width) => redraw(index, frame.tau, width)} />}
          </div>
        ))}
      </div>
      <details class="part" onToggle={(event) => setTableOpen(event.currentTarget.open)}>
        <summary>The spectrum at this τ, as a table</summary>
        {isTableOpen && frame && <Markup html={frame.tableHtml} />}
      </details>
    </>
  );
}

/** Spectrum, correlations and chi2 at any tau of a finished scan. */
export function TauSlider({ finished }: { finished: Finished }): VNode {
  const { tracks } = finished.outline;
  const [curve, setCurve] = useState(0);
  return (
    <div>
      {tracks.length > 1 && (
        <select aria-label="Curve" value={curve} onChange={(event) => setCurve(event.currentTarget.selectedIndex)}>
          {tracks.map(({ regularizer, method }, index) => (
            <option key={index} value={index}>
              {regularizer}, {method} sampling
            </option>
          ))}
        </select>
      )}
      <CurveSlider key={curve} finished={finished} curve={curve} />
    </div>
  );
}
