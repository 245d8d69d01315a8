import type { ModelResult, ParameterResult } from "@bayesfold/models";
import { range } from "d3-array";
import type { Axis } from "../draw/axis.js";
import { automaticRange, type Chart, chartGrid } from "../draw/chart.js";
import { BLUE, DASHED, PALE_BLUE, VERMILION } from "../draw/colours.js";
import { credibleRegions, drawRange } from "../draw/contours.js";
import { border, frameOf, widestLabel, yLabels } from "../draw/frame.js";
import { column, legend } from "../draw/layout.js";
import { area, line, type Mark, points } from "../draw/marks.js";
import type { Drawable } from "../draw/markup.js";
import { SMALL_FONT_SIZE, text } from "../draw/text.js";
import type { FigureSpec } from "../figure.js";

const BINS = 24;
const MOST_IN_CORNER = 10;
const LEAST_CELL = 72;
const CELL_GAP = 6;

/** Posterior and prior on one density scale, so that a prior far wider than the posterior lies near zero. */
function marginalChart(parameter: ParameterResult, draws: number[]): Chart {
  const [low, high] = drawRange(draws);
  const width = (high - low) / BINS;
  const density = new Array<number>(BINS).fill(0);
  for (const draw of draws) {
    if (draw >= low && draw <= high)
      density[Math.min(BINS - 1, Math.floor((draw - low) / width))] += 1 / (width * draws.length);
  }
  const edges = range(BINS + 1).map((i) => low + i * width);
  const { x, density: prior } = parameter.priorDensity;
  const marks = [
    area(edges, density, { colour: PALE_BLUE }),
    line(edges, density, { colour: BLUE, thickness: 1.2, label: "Posterior" }),
    line(
      x,
      prior.map((value, i) => (x[i] >= low && x[i] <= high ? value : null)),
      { colour: VERMILION, dash: DASHED, label: "Prior" },
    ),
  ];
  const [, top] = automaticRange({ y: {}, marks });
  return { x: { range: [low, high] }, panels: [{ y: { range: [-0.04 * top, top], ticks: [] }, marks }] };
}

export function parametersFigure({ name, parameters, draws }: ModelResult): FigureSpec | undefined {
  if (parameters.length === 0) return undefined;
  return {
    id: "parameters",
    title: `Parameters of ${name}`,
    caption:
      "Each parameter's posterior density with its prior, on the same scale: a prior that lies near zero is much wider than the posterior.",
    draw: () =>
      chartGrid(
        parameters.map((parameter, i) => [parameter.name, marginalChart(parameter, draws[i])]),
        170,
        90,
      ),
  };
}

interface Cell {
  row: number;
  column: number;
  y: Axis;
  marks: Mark[];
}

function corner({ parameters: all, draws }: ModelResult): Drawable {
  const parameters = all.slice(0, MOST_IN_CORNER);
  const count = parameters.length;
  const marginals = parameters.map((parameter, i) => marginalChart(parameter, draws[i]));
  const axes = marginals.map(({ x }) => x);
  const cells = parameters.flatMap((_, row) =>
    range(row + 1).map((column): Cell => {
      const [{ y, marks }] = marginals[row].panels;
      if (column === row) return { row, column, y: y as Axis, marks };
      const mode = points([parameters[column].mode], [parameters[row].mode], { radius: 2, label: "Mode" });
      return {
        row,
        column,
        y: axes[row],
        marks: [...credibleRegions(draws[column], draws[row], axes[column].range, axes[row].range), mode],
      };
    }),
  );
  const matrix: Drawable = (width) => {
    const labelWidth = (size: number): number =>
      widestLabel(
        axes.flatMap((axis) => frameOf({ left: 0, top: 0, right: size, bottom: size }, axis, axis, true).yTicks),
      );
    const step = Math.min(220, Math.max(LEAST_CELL, (width - 90) / count));
    const margin = labelWidth(step - CELL_GAP);
    const left = 38 + margin;
    let body = "";
    for (const { row, column, y, marks } of cells) {
      const box = {
        left: left + column * step,
        top: 8 + row * step,
        right: left + (column + 1) * step - CELL_GAP,
        bottom: 8 + (row + 1) * step - CELL_GAP,
      };
      const frame = frameOf(box, axes[column], y, true);
      body += marks.map((mark) => mark.draw(frame)).join("") + border(frame);
      // A name such as signal.mean takes two lines, since a cell is narrow.
      const nameLines = (index: number): string[] => parameters[index].name.split(/\.(.*)/).slice(0, 2);
      const style = { anchor: "middle", size: 11, maxWidth: step } as const;
      if (column === 0 && row > 0) {
        body +=
          yLabels(frame) +
          nameLines(row)
            .map((part, i) => text(part, 13 + 13 * i, (box.top + box.bottom) / 2, { ...style, angle: 90 }))
            .join("");
      }
      if (row === count - 1) {
        body += frame.xTicks
          .map(({ value, label }) =>
            text(label, frame.x(value) + 4, box.bottom + 5, { anchor: "end", angle: 90, size: SMALL_FONT_SIZE }),
          )
          .join("");
        body += nameLines(column)
          .map((part, i) => text(part, (box.left + box.right) / 2, box.bottom + margin + 20 + 13 * i, style))
          .join("");
      }
    }
    return { width: Math.max(width, left + count * step), height: count * step + margin + 42, body };
  };
  return column(legend(cells.flatMap(({ marks }) => marks)), matrix);
}

export function cornerFigure(model: ModelResult): FigureSpec | undefined {
  const count = model.parameters.length;
  if (count < 2) return undefined;
  const which = count > MOST_IN_CORNER ? `the first ${MOST_IN_CORNER} of the ${count} ` : "";
  const caption = `The joint posterior of each pair of ${which}parameters, and on the diagonal each one's posterior and prior.`;
  return { id: "corner", title: `Corner plot of ${model.name}`, caption, draw: () => corner(model) };
}
