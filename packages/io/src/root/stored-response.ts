import { InputError } from "@bayesfold/core";
import type { NumericArray } from "../data-file.js";
import { type RootHistogram, readHistogram } from "./histogram.js";

export const RESPONSE_CLASS: RegExp = /^RooUnfoldResponse(T<TH1, ?TH2>)?$/;

/** A RooUnfoldResponse. Its matrix has reco along x and truth along y, each flattened with its first axis fastest. */
export interface StoredResponse {
  _res: RootHistogram;
  /** All generated, misses included. */
  _tru: RootHistogram;
  /** All reconstructed, fakes included. */
  _mes: RootHistogram;
  _fak?: RootHistogram | null;
  _density?: boolean;
}

export function responseParts({ _res, _tru, _mes, _fak }: StoredResponse): Map<string, RootHistogram> {
  return new Map(Object.entries({ migrations: _res, truth: _tru, reco: _mes, ...(_fak && { fakes: _fak }) }));
}

export function readStoredResponse(response: StoredResponse): NumericArray {
  if (response._density) throw new InputError("the response holds densities; store it with counts per bin");
  const matrix = readHistogram(response._res);
  const totals = { truth: readHistogram(response._tru), reco: readHistogram(response._mes) };
  // Along a flattened side the matrix's own edges only number the bins.
  const axes = [totals.reco, totals.truth].map((side) => (side.axes?.length === 1 ? side.axes[0] : {}));
  return { ...matrix, axes, totals };
}
