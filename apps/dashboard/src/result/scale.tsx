import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";

/** Whether spectra and fits have a logarithmic y axis. Undefined leaves it to each figure. */
export const logScale: Signal<boolean | undefined> = signal();

const SCALES = [undefined, false, true];

export function ScaleMenu(): VNode {
  const choose = (index: number): void => {
    logScale.value = SCALES[index];
  };
  return (
    <select
      aria-label="Vertical scale"
      value={SCALES.indexOf(logScale.value)}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {["Automatic scale", "Linear scale", "Log scale"].map((label, index) => (
        <option key={label} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}
