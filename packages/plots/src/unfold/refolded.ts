import type { UnfoldResult } from "@bayesfold/unfolding";
import { countScale, recoBinning, times } from "../binning.js";
import { spansDecades } from "../draw/axis.js";
import { chart, logRange } from "../draw/chart.js";
import { BLUE, LIGHT_BLUE, LIGHT_ORANGE } from "../draw/colours.js";
import { area, band, line, plusMinus, points } from "../draw/marks.js";
import type { Drawable } from "../draw/markup.js";
import { pullPanel } from "../draw/pull-panel.js";
import type { DrawOptions, FigureSpec } from "../figure.js";
import { pValue } from "../report/summary.js";
import { binnedChart, gapMarks } from "./spectrum-chart.js";

export function refoldedFigure({ inputs, refolded, tauAbs }: UnfoldResult): FigureSpec {
  const draw = (options: DrawOptions): Drawable => {
    const binning = recoBinning(inputs);
    const { edges } = binning;
    const { title, factors } = countScale(binning);
    const [data, dataSd, mean, sd, background] = [
      inputs.data,
      inputs.dataSd,
      refolded.mean,
      refolded.sd,
      refolded.background,
    ].map((values) => times(values, factors));
    const marks = [
      ...gapMarks(edges, mean, "Left out"),
      ...(background.some(Boolean) ? [area(edges, background, { colour: LIGHT_ORANGE, label: "Background" })] : []),
      band(edges, plusMinus(mean, sd, 0), { colour: LIGHT_BLUE, label: "Refolded ± sd" }),
      line(edges, mean, { colour: BLUE }),
      points(edges, data, { errors: plusMinus(data, dataSd), label: "Data" }),
    ];
    const log = options.log ?? (spansDecades(mean) && inputs.data.every((count) => count >= 0));
    const range = log ? logRange([...data, ...mean], background, marks) : undefined;
    return chart(
      binnedChart(binning, [{ y: { title, log, range, fromZero: true }, marks }, pullPanel(edges, refolded.pull)]),
    );
  };
  const saturated = tauAbs === 0 && inputs.data.length <= inputs.efficiency.length;
  const caption = `The data against the unfolded spectrum folded back through the response, backgrounds included. The posterior-predictive p-value is ${pValue(refolded.pValue)}.${saturated ? " With no more reco bins than truth bins, an unregularized spectrum follows the data by construction." : ""}`;
  return { id: "refolded", title: "Data and refolded spectrum", caption, draw };
}
