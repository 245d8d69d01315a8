import type { ResolvedInputs } from "@bayesfold/unfolding";
import { max } from "d3-array";
import { type Binning, recoBinning, truthBinning } from "../binning.js";
import { chart } from "../draw/chart.js";
import { BLUE, VERMILION } from "../draw/colours.js";
import { heatmap } from "../draw/heatmap.js";
import { column } from "../draw/layout.js";
import { line } from "../draw/marks.js";
import type { Drawable } from "../draw/markup.js";
import type { FigureSpec } from "../figure.js";
import { binnedChart } from "./spectrum-chart.js";

function migrationFigure(inputs: ResolvedInputs): FigureSpec {
  const draw = (): Drawable => {
    const [truth, reco] = [truthBinning(inputs), recoBinning(inputs)];
    const percent = (truthBin: number, recoBin: number): number | null => {
      const { first, values } = inputs.response[recoBin];
      const efficiency = inputs.efficiency[truthBin];
      return efficiency > 0 ? (100 * (values[truthBin - first] ?? 0)) / efficiency : null;
    };
    const largest = max(inputs.response, ({ first, values }, row) => max(values, (_, i) => percent(first + i, row)));
    return heatmap({
      x: truth.numberAxis,
      y: reco.numberAxis,
      columns: truth.count,
      rows: reco.count,
      value: percent,
      colour: { title: "Share of the truth bin [%]", range: [0, largest || 100], scheme: "fromWhite" },
      cellLabel: (value) => (value < 0.5 ? "" : value.toFixed(0)),
    });
  };
  return {
    id: "migration",
    title: "Migration matrix",
    caption:
      "Where the reconstructed events of each truth bin land: every column adds up to 100%. A truth bin that is never reconstructed is grey.",
    draw,
  };
}

function fractionChart(binning: Binning, title: string, values: number[], colour: string): Drawable {
  const panel = { y: { title, fromZero: true }, marks: [line(binning.edges, values, { colour })], height: 0.55 };
  return chart(binnedChart(binning, [panel]));
}

export function responseFigures(inputs: ResolvedInputs): FigureSpec[] {
  const efficiency: FigureSpec = {
    id: "efficiency",
    title: "Efficiency and acceptance",
    caption:
      "Efficiency is the fraction of a truth bin's events that are reconstructed in range. Acceptance is the fraction of a reco bin's signal that was generated in range.",
    draw: () =>
      column(
        fractionChart(truthBinning(inputs), "Efficiency", inputs.efficiency, BLUE),
        fractionChart(recoBinning(inputs), "Acceptance", inputs.acceptance, VERMILION),
      ),
  };
  return [migrationFigure(inputs), efficiency];
}
