import type {
  Background,
  Problem,
  Quantity,
  Regularization,
  RegularizerTerm,
  Systematic,
  ToyDesign,
} from "@bayesfold/unfolding";

/** A string names a source, such as `mc.root:response`. */
export type NumbersInput = number[] | string;
export type TableInput = number[][] | string;
export type WithErrors<T> = T | { values: T; errors?: T; variances?: T };
export type SpectrumInput = WithErrors<NumbersInput>;
export type PerBinInput = number | NumbersInput;

export type AxisInput = NumbersInput | { bins: number; range: [number, number] };
export type EdgesInput = AxisInput | AxisInput[];
export type AxisRebinningInput = number | NumbersInput | { range?: [number, number]; factor?: number; bins?: number };
export type RebinningInput = AxisRebinningInput | AxisRebinningInput[];

export interface ResponseInput {
  migrations?: WithErrors<TableInput>;
  probabilities?: TableInput;
  truthAxis?: "x" | "y" | "rows" | "columns";
  truth?: SpectrumInput;
  reco?: SpectrumInput;
  misses?: SpectrumInput;
  fakes?: SpectrumInput;
}

export interface VariationInput {
  response?: ResponseInput;
  backgrounds?: Record<string, SpectrumInput>;
}

export interface SystematicInput extends Pick<Systematic, "name" | "group"> {
  signal?: PerBinInput;
  backgrounds?: Record<string, PerBinInput>;
  up?: VariationInput;
  down?: VariationInput;
}

export interface RegularizationInput extends Omit<Regularization, "plugin" | "weight" | "terms" | "reference"> {
  terms?: readonly Omit<RegularizerTerm, "plugin">[];
  reference?: SpectrumInput;
}

export interface ToysInput extends Omit<ToyDesign, "truth" | "replicas" | "ess"> {
  truth?: SpectrumInput;
  replicas?: TableInput;
}

type Settings = Pick<Problem, "title" | "dataErrors" | "simulationErrors" | "luminosity" | "likelihood" | "prior">;

/** An analysis file for unfolding. schemas/unfolding.json describes each key. */
export interface UnfoldingFile extends Settings {
  $schema?: string;
  formatVersion?: 1;
  labels?: { axes?: string | string[]; units?: string | string[] };
  truthEdges?: EdgesInput;
  recoEdges?: EdgesInput;
  data: SpectrumInput;
  dataCovariance?: TableInput;
  response: ResponseInput & { recoEdges?: EdgesInput; recoOverflow?: boolean };
  backgrounds?: (Omit<Background, "counts"> & { counts: SpectrumInput })[];
  systematics?: SystematicInput[];
  bounds?: { lower?: PerBinInput; upper?: PerBinInput };
  regularization?: RegularizationInput;
  closureTruth?: SpectrumInput;
  rebin?: { truth?: RebinningInput; reco?: RebinningInput };
  quantities?: Quantity[];
  toys?: ToysInput;
}
