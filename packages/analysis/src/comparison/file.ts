import type { FitSpec } from "@bayesfold/models";

/** A comparison file, as schemas/comparison.json describes it. A string in place of numbers names a source. */
export interface ComparisonFile {
  formatVersion?: 1;
  title?: string;
  label?: string;
  data?: number[] | string;
  edges?: number[] | string;
  events?: number[] | string;
  range?: [number, number];
  bins?: number;
  unbinned?: boolean;
  models: FitSpec[];
}
