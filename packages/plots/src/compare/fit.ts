import { formatSignificant } from "@bayesfold/core";
import type { DataHistogram, ModelResult } from "@bayesfold/models";
import { binningOf, times } from "../binning.js";
import { spansDecades } from "../draw/axis.js";
import { chart, logRange } from "../draw/chart.js";
import { BLUE, DASHED, DOTTED, LIGHT_BLUE, seriesStyle } from "../draw/colours.js";
import { band, line, type Mark, plusMinus, points, type Values } from "../draw/marks.js";
import type { Drawable } from "../draw/markup.js";
import { pullPanel } from "../draw/pull-panel.js";
import type { DrawOptions, FigureSpec } from "../figure.js";
import { pValue } from "../report/summary.js";

export function fitFigure(
  data: DataHistogram | null,
  { name, curves, goodnessOfFit }: ModelResult,
): FigureSpec | undefined {
  if (!data || !goodnessOfFit) return undefined;
  const draw = (options: DrawOptions): Drawable => {
    const { edges, counts } = data;
    const { sizes, uneven, axes } = binningOf([edges], "", { axes: [data.label || "x"] });
    const unit = data.label?.match(/\[(.+)\]\s*$/)?.[1];
    const width = uneven ? 1 : sizes[0];
    const title = uneven
      ? `Events / ${unit ?? "bin width"}`
      : `Events / ${formatSignificant(width)} ${unit ?? ""}`.trim();
    const factors = sizes.map((size) => width / size);
    const perWidth = (density: number[]): Values => density.map((value) => value * width);
    const marks: Mark[] = [];
    if (curves) {
      marks.push(
        band(
          curves.x,
          { low: perWidth(curves.band.lower), high: perWidth(curves.band.upper) },
          { colour: LIGHT_BLUE, label: "68% band" },
        ),
      );
      for (const [i, { name, shape, role, density }] of curves.components.entries()) {
        const style = { colour: seriesStyle(1 + (i % 5)).colour, dash: role === "signal" ? DASHED : DOTTED };
        marks.push(line(curves.x, perWidth(density), { ...style, label: name === shape ? name : `${name}: ${shape}` }));
      }
    }
    const fit = { colour: BLUE, label: "Fit" };
    marks.push(
      curves ? line(curves.x, perWidth(curves.density), fit) : line(edges, times(goodnessOfFit.expected, factors), fit),
    );
    const heights = times(counts, factors);
    marks.push(
      points(edges, heights, { errors: plusMinus(heights, times(counts.map(Math.sqrt), factors)), label: "Data" }),
    );
    const log = options.log ?? spansDecades(heights, 2000);
    const y = { title, log, fromZero: true, range: log ? logRange(heights, [], marks) : undefined };
    const x = { title: axes[0].name, range: [edges[0], edges[edges.length - 1]] as const };
    return chart({ x, panels: [{ y, marks }, pullPanel(edges, goodnessOfFit.pulls)] });
  };
  const { chi2, ndf } = goodnessOfFit;
  const quality = `χ²/ndf is ${chi2.toFixed(1)}/${ndf}, and the posterior-predictive p-value ${pValue(goodnessOfFit.pValue)}.`;
  const caption = `The model at its posterior mode. ${quality}${data.unbinned ? " The fit is unbinned; the bins only show it." : ""}`;
  return { id: "fit", title: `Fit of ${name}`, caption, draw };
}
