import { sum } from "@bayesfold/core";
import { draft } from "../state/comparison.js";
import { filesNamedIn } from "../state/data-files.js";
import { reader } from "../state/workers.js";
import type { Preview, SourceRole } from "../worker/previews.js";

/** How many events there are, and the span that they cover. Either is absent where it cannot be told. */
export type DataExtent = Pick<Preview, "total" | "span">;

/** Drops the digits of a span's ends that are below a thousandth of its width. */
function tidySpan([low, high]: [number, number]): [number, number] {
  const step = 10 ** Math.floor(Math.log10(high - low || 1) - 2);
  const round = (end: number): number => Number((Math.round(end / step) * step).toPrecision(12));
  return [round(low), round(high)];
}

/** A long branch takes seconds to read, and every new shape asks for its extent. */
const measured: WeakMap<File, Map<string, DataExtent>> = new WeakMap();

async function measureSource(source: string, file: File, role: SourceRole): Promise<DataExtent> {
  const known = measured.get(file) ?? new Map<string, DataExtent>();
  const key = `${role} ${source}`;
  if (!known.has(key)) {
    const { total, span }: DataExtent = await reader()
      .call((api) => api.previewSource({ source, role, files: [file], width: 0 }))
      .catch(() => ({}));
    measured.set(file, known.set(key, { total, span: span && tidySpan(span) }));
  }
  return known.get(key) ?? {};
}

async function extentOf(key: string, role: SourceRole): Promise<DataExtent> {
  const source = draft.get(key);
  if (Array.isArray(source) && source.every(Number.isFinite)) {
    if (role === "spectrum") return { total: sum(source) };
    const sorted: number[] = source.toSorted((a, b) => a - b);
    return { total: source.length, span: [sorted[0], sorted[sorted.length - 1]] };
  }
  if (typeof source !== "string") return {};
  const [file] = filesNamedIn(source);
  return file ? measureSource(source, file, role) : {};
}

/** The extent of the comparison's data. A stated range or stated edges outrank the data's own span. */
export async function measureData(): Promise<DataExtent> {
  const data = await (draft.get("events") ? extentOf("events", "events") : extentOf("data", "spectrum"));
  const span = (await extentOf("range", "events")).span ?? (await extentOf("edges", "events")).span ?? data.span;
  return { total: data.total, span };
}
