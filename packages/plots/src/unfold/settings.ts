import type { ModelSettings, ResultHeader, TermSettings } from "@bayesfold/unfolding";
import { type Fact, significant } from "../report/summary.js";
import { tauLabel } from "../scan/regularizer-scan.js";

const DATA_ERRORS = { poisson: "Poisson", weighted: "scaled Poisson, for weighted data", gaussian: "Gaussian" };

/** Such as "curvature regularization at τ = 100". */
export function describeRegularization(
  terms: readonly TermSettings[] | undefined,
  tau?: number | "auto" | null,
  tauAbs?: number,
): string {
  if (!terms || !(tau || tauAbs)) return "no regularization";
  const names = terms.map(({ name, on = "counts" }) => (on === "counts" ? name : `${name} (on the ${on})`));
  const strength = tau === "auto" ? "an automatic τ" : tau ? tauLabel(tau) : `absolute τ = ${significant(tauAbs)}`;
  return `${names.join(" + ")} regularization at ${strength}`;
}

/** How the problem was set up and run. */
export function problemFacts({ inputs, seed, version, settings }: ResultHeader & { settings: ModelSettings }): Fact[] {
  const shape = (edges: number[][]): string => edges.map(({ length }) => length - 1).join(" × ");
  const facts: Fact[] = [
    ["Bins", `${shape(inputs.truthEdges)} truth, ${shape(inputs.recoEdges)} reco`],
    ["Likelihood", settings.likelihood],
    ["Data errors", DATA_ERRORS[settings.dataErrors]],
    ["Prior", settings.prior],
    ["Simulation errors", settings.simulationErrors ? "included" : "not included"],
  ];
  if (inputs.backgrounds.length > 0) facts.push(["Backgrounds", inputs.backgrounds.map(({ name }) => name).join(", ")]);
  if (inputs.diagonalFraction !== null) facts.push(["Diagonal fraction", significant(inputs.diagonalFraction, 2)]);
  return [...facts, ["Seed", String(seed)], ["Bayesfold version", version]];
}
