import type { Mapping } from "../job.js";
import { draft } from "../state/comparison.js";
import { type Path, unusedName } from "../state/documents.js";
import { choices } from "../state/plugins.js";
import { type DataExtent, measureData } from "./data-extent.js";

function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** Wide ranges for the parameters of the built-in shapes, by name. They are priors, for the user to narrow. */
function startingRanges({ total, span }: DataExtent): Record<string, number[] | undefined> {
  const unitless = { alpha: [-5, -0.1], n: [1.01, 100], sigmaRatio: [1, 10], fraction: [0, 1], chi: [0, 20] };
  if (!span || !total) return unitless;
  const [low, high] = span;
  const widths = (...factors: number[]): number[] => factors.map((factor) => rounded(factor * (high - low), 1));
  return {
    ...unitless,
    yield: [0, rounded(2 * total, 2)],
    mean: span,
    sigma: widths(0.002, 0.2),
    meanShift: widths(-0.2, 0.2),
    endpoint: widths(-0.1, 0.1).map((shift) => rounded(high + shift, 6)),
    slope: [-20, 20].map((decay) => rounded(decay / (high - low), 1)),
  };
}

/** A component of this shape. Parameters that it shares with `earlier` keep their priors. */
function componentOf(shape: string, extent: DataExtent, earlier: Mapping = {}): Mapping {
  const ranges = startingRanges(extent);
  const { parameters = [] } = choices.value.shapes.find(({ name }) => name === shape) ?? {};
  const entries = parameters
    .filter(({ optional }) => !optional)
    // A polynomial's scale is in its yield, so its first coefficient is fixed.
    .map(({ name }) => [name, earlier[name] ?? (name === "c0" ? 1 : ranges[name] ? { range: ranges[name] } : {})]);
  return { shape, parameters: Object.fromEntries(entries) };
}

export async function setShape(component: Path, shape: string): Promise<void> {
  const extent = await measureData();
  draft.assign(component, componentOf(shape, extent, draft.get(...component, "parameters") as Mapping));
}

/** Fills the model's `signal` or `background` if it lacks that, and else adds to its `components`. */
export async function addComponent(model: Path, role: "signal" | "background"): Promise<void> {
  const component = componentOf(role === "signal" ? "normal" : "exponential", await measureData());
  if (draft.get(...model, role) === undefined) draft.set([...model, role], component);
  else draft.append([...model, "components"], { role, ...component });
}

/** A copy of the last model, to be varied; the first is a peak over a falling background. */
export async function addModel(): Promise<void> {
  const extent = await measureData();
  const models = draft.list("models");
  const first = { signal: componentOf("normal", extent), background: componentOf("exponential", extent) };
  draft.append(["models"], { ...(models.at(-1) ?? first), name: unusedName("Model", models) });
}
