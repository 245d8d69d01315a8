import type { BinValues, Quantity, SpectrumSummary, UnfoldResult } from "@bayesfold/unfolding";

/** The unfolded spectrum, or a quantity derived from it, as it is exported. */
export interface NamedSpectrum extends SpectrumSummary {
  /** What the names of its files begin with. */
  id: "spectrum" | Quantity;
  name: string;
  unit?: string;
  /** The parts of `sd`; empty where they are not known. */
  breakdown: UnfoldResult["breakdown"];
  bias?: BinValues;
  totalUncertainty?: BinValues;
  mcError?: BinValues;
}

export function spectraOf(result: UnfoldResult): NamedSpectrum[] {
  const derived = Object.entries(result.derived ?? {}) as [Quantity, SpectrumSummary][];
  return [
    { ...result, id: "spectrum", name: "Unfolded events" },
    ...derived.map(([id, summary]) => ({ ...summary, id, ...naming(id, result), ...errorParts(id, summary, result) })),
  ];
}

function naming(quantity: Quantity, { inputs }: UnfoldResult): Pick<NamedSpectrum, "name" | "unit"> {
  const units = (inputs.labels?.units ?? []).filter(Boolean);
  const width = units.length > 1 ? `(${units.join(" ")})` : units[0];
  const perWidth = (unit: string | undefined): string | undefined =>
    unit && width ? `${unit}/${width}` : unit === "1" ? undefined : unit;
  const area = inputs.luminosity?.unit;
  return {
    differential: { name: "Events per unit width", unit: perWidth("1") },
    normalised: { name: "Normalised spectrum", unit: perWidth("1") },
    "cross-section": { name: "Cross-section", unit: area },
    "differential-cross-section": { name: "Differential cross-section", unit: perWidth(area) },
  }[quantity];
}

/** A quantity that multiplies each bin by a constant has the spectrum's errors times it. Normalising mixes the bins. */
function errorParts(
  quantity: Quantity,
  { mean }: SpectrumSummary,
  result: UnfoldResult,
): Pick<NamedSpectrum, "breakdown" | "bias" | "totalUncertainty" | "mcError"> {
  if (quantity === "normalised") return { breakdown: [] };
  const scale = (values: BinValues): BinValues =>
    values.map((value, bin) => {
      const [scaled, original] = [mean[bin], result.mean[bin]];
      return value === null || scaled === null || !original ? null : (value * scaled) / original;
    });
  return {
    breakdown: result.breakdown.map(({ source, sd }) => ({ source, sd: scale(sd) })),
    bias: result.bias && scale(result.bias),
    totalUncertainty: result.totalUncertainty && scale(result.totalUncertainty),
    mcError: scale(result.mcError),
  };
}
