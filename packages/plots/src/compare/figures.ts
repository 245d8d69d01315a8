import type { CompareResult } from "@bayesfold/models";
import { type Figure, idPart, inSections } from "../figure.js";
import { fitFigure } from "./fit.js";
import { cornerFigure, parametersFigure } from "./parameters.js";
import { bayesFactorsFigure, byProbability, probabilitiesFigure, yieldFigure } from "./ranking.js";

export function compareFigures(result: CompareResult): Figure[] {
  const overall = inSections(result, [
    ["Comparison", [probabilitiesFigure(result), bayesFactorsFigure(result), yieldFigure(result)]],
  ]);
  const perModel = byProbability(result.models).flatMap((model) => {
    const specs = [fitFigure(result.data, model), parametersFigure(model), cornerFigure(model)];
    const suffix = idPart(result.models.indexOf(model), model.name);
    const figures = inSections({ title: result.title, converged: model.converged }, [[`Model: ${model.name}`, specs]]);
    return figures.map((figure) => ({ ...figure, id: `${figure.id}-${suffix}` }));
  });
  return [...overall, ...perModel];
}
