import type { ResolvedInputs, UnfoldResult } from "@bayesfold/unfolding";
import { chooseBins } from "../bin-choice.js";
import { truthBinning } from "../binning.js";
import { type Figure, inSections } from "../figure.js";
import { breakdownFigure } from "./breakdown.js";
import { correlationFigure } from "./correlation.js";
import { pairsFigure, tracesFigure } from "./draws.js";
import { marginalsFigure } from "./marginals.js";
import { nuisanceFigures } from "./nuisances.js";
import { refoldedFigure } from "./refolded.js";
import { responseFigures } from "./response.js";
import { spectrumFigures } from "./spectra.js";

/** What can be drawn before any sampling: the migration matrix, efficiency and acceptance. */
export function inputFigures(inputs: ResolvedInputs): Figure[] {
  return inSections({ title: inputs.title }, [["Response", responseFigures(inputs)]]);
}

export function unfoldFigures(result: UnfoldResult, bins?: readonly number[]): Figure[] {
  const binning = truthBinning(result.inputs);
  const asked = bins && chooseBins(result.mean, 0, bins);
  const figures = inSections({ title: result.inputs.title, converged: result.converged }, [
    ["Result", [...spectrumFigures(result, binning), refoldedFigure(result)]],
    [
      "Uncertainties",
      [breakdownFigure(result, binning), correlationFigure(binning, result.correlation), ...nuisanceFigures(result)],
    ],
    ["Posterior", [marginalsFigure(result, bins), pairsFigure(result, asked), tracesFigure(result, asked)]],
  ]);
  return [...figures, ...inputFigures(result.inputs)];
}
