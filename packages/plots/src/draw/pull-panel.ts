import { max } from "d3-array";
import { LOWER_PANEL, type Panel } from "./chart.js";
import { BLUE, PALE_GREY } from "./colours.js";
import { area, horizontalBand, horizontalRule, type Values } from "./marks.js";

/** Pulls as bars over a stripe of two standard deviations. */
export function pullPanel(edges: readonly number[], pulls: Values): Panel {
  const limit = Math.max(3, 1.1 * (max(pulls, (pull) => Math.abs(pull ?? 0)) ?? 0));
  const marks = [horizontalBand(-2, 2, { colour: PALE_GREY }), area(edges, pulls, { colour: BLUE }), horizontalRule(0)];
  return { y: { title: "Pull", range: [-limit, limit] }, marks, height: LOWER_PANEL };
}
