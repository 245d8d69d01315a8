import type { ResolvedPoint, TauCriterion } from "@bayesfold/unfolding";
import { least, max } from "d3-array";
import { rangeOf, spansDecades } from "../draw/axis.js";
import { chart, type Panel } from "../draw/chart.js";
import { BLUE, GREEN, INK, VERMILION } from "../draw/colours.js";
import { horizontalRule, line, type Mark, type PointStyle, points } from "../draw/marks.js";
import type { Drawable } from "../draw/markup.js";
import type { FigureSpec } from "../figure.js";
import { type RegularizerScan, resolvedPoints, tauLabel } from "./regularizer-scan.js";
import { along, type Reading, series, tauChart, tauPanel, tauRule } from "./tau-chart.js";

const STACKED = 0.55;
/** How far below its maximum the log marginal likelihood is followed. */
const LOG_LIKELIHOOD_DEPTH = 30;

function has({ curve }: RegularizerScan, read: Reading): boolean {
  return along(curve, read).some((value) => value !== null);
}

function withMarks(scan: RegularizerScan, panels: Panel[], extra: Mark[]): Drawable {
  return chart(
    tauChart(
      scan,
      panels.map((panel) => ({ ...panel, marks: [...panel.marks, ...extra] })),
    ),
  );
}

function chosenRule({ curve }: RegularizerScan): Mark[] {
  return tauRule(curve.chosen?.tau, curve.chosen?.atRangeEnd ? "Chosen, at the range's end" : "Chosen");
}

function pointAt({ curve }: RegularizerScan, tau: number | null | undefined): ResolvedPoint | undefined {
  return typeof tau === "number" ? least(resolvedPoints(curve), (point) => Math.abs(point.tau - tau)) : undefined;
}

/** `marker` is drawn over every panel. Undefined without a closure truth. */
export function chi2Figure(scan: RegularizerScan, marker: Mark[] = []): FigureSpec | undefined {
  const read: Reading = (point) => point.chi2PerNdf;
  if (!has(scan, read)) return undefined;
  const { minimum } = scan.curve;
  const draw = (): Drawable => {
    const marks = [horizontalRule(1), ...series(scan, read, {}, (point) => point.chi2PerNdfError)];
    const lowest = pointAt(scan, minimum?.tau);
    if (lowest && minimum?.kind !== "none") {
      const name = minimum?.kind === "hidden" ? "Closest to the truth" : `Minimum (${minimum?.kind})`;
      const label = `${name}: ${tauLabel(lowest.tau)}`;
      marks.push(points([lowest.tau], [read(lowest) ?? null], { colour: VERMILION, radius: 4.5, label }));
    }
    return withMarks(scan, [tauPanel("χ²/ndf", marks)], [...chosenRule(scan), ...marker]);
  };
  const caption =
    `The unfolded spectrum against the closure truth, ignoring correlations. ${minimum?.meaning ?? ""}`.trim();
  return { id: "chi2", title: "χ²/ndf against τ", caption, draw };
}

function chiPartsFigure(scan: RegularizerScan): FigureSpec | undefined {
  if (!has(scan, (point) => point.chiNum)) return undefined;
  const parts = [
    ["χ_{num}", "chiNum"],
    ["χ_{denom}", "chiDenom"],
    ["χ_{num} / χ_{denom}", "chiRatio"],
  ] as const;
  return {
    id: "chi-parts",
    title: "The parts of χ² against τ",
    caption:
      "The numerator measures the distance from the truth, and the denominator the size of the errors. A minimum of χ² is real only if the numerator falls too.",
    draw: () =>
      withMarks(
        scan,
        parts.map(([title, key]) =>
          tauPanel(
            title,
            series(scan, (point) => point[key]),
            0.42,
          ),
        ),
        chosenRule(scan),
      ),
  };
}

function penaltyFigure(scan: RegularizerScan): FigureSpec {
  const draw = (): Drawable => {
    const measures = Object.keys(resolvedPoints(scan.curve)[0].relativePenalty);
    const relative = measures.flatMap((name) => {
      const read: Reading = (point) => point.relativePenalty[name];
      return has(scan, read) ? [tauPanel(`Rel. ${name}`, [horizontalRule(1), ...series(scan, read)], 0.42)] : [];
    });
    const own = tauPanel(
      "Mean penalty S",
      series(scan, (point) => point.meanPenalty),
      relative.length > 0 ? 0.42 : 1,
    );
    return withMarks(scan, [own, ...relative], chosenRule(scan));
  };
  const caption =
    "The posterior mean of the penalty S. Any further panels give a measure of the mean spectrum relative to its value for the closure truth, or else for the reference.";
  return { id: "penalties", title: "Regularizers' values against τ", caption, draw };
}

function correlationsFigure(scan: RegularizerScan): FigureSpec {
  const draw = (): Drawable => {
    const marks = [
      horizontalRule(0),
      ...series(scan, (point) => point.meanCorrelation, { label: "Signed" }),
      ...series(scan, (point) => point.meanAbsoluteCorrelation, { label: "Absolute", colour: VERMILION }),
    ];
    return withMarks(scan, [{ y: { title: "Mean correlation" }, marks }], chosenRule(scan));
  };
  return {
    id: "mean-correlations",
    title: "Mean correlations against τ",
    caption: "Means of the off-diagonal correlations between truth bins.",
    draw,
  };
}

export function criteriaFigure(scan: RegularizerScan, marker: Mark[] = []): FigureSpec {
  const draw = (): Drawable => {
    const pick = (criterion: TauCriterion, name: string, colour: string): Mark[] =>
      tauRule(scan.curve.choices.find((choice) => choice.criterion === criterion)?.tau, name, { colour, thickness: 2 });
    const global = [
      ...series(scan, (point) => point.meanGlobalCorrelation),
      ...pick("global-correlation", "Smallest correlation", VERMILION),
    ];
    const panels: Panel[] = [{ y: { title: "Global correlation" }, marks: global }];
    const peak = max(resolvedPoints(scan.curve), (point) => point.logMarginalLikelihood);
    if (peak !== undefined) {
      const read: Reading = ({ logMarginalLikelihood = -Infinity }) =>
        logMarginalLikelihood > peak - LOG_LIKELIHOOD_DEPTH ? logMarginalLikelihood - peak : null;
      const marks = [...series(scan, read), ...pick("marginal-likelihood", "Largest likelihood", GREEN)];
      panels[0].height = STACKED;
      panels.push({ y: { title: "Δ ln p(data | τ)" }, marks, height: STACKED });
    }
    return withMarks(scan, panels, [...chosenRule(scan), ...marker]);
  };
  const caption = `Ways to choose τ without a truth: the mean global correlation of the bins and, if the regularizer defines it, the marginal likelihood down to ${LOG_LIKELIHOOD_DEPTH} below its peak.`;
  return { id: "criteria", title: "Selection criteria against τ", caption, draw };
}

function lCurveFigure(scan: RegularizerScan): FigureSpec {
  const draw = (): Drawable => {
    const deviances = along(scan.curve, (point) => point.meanDeviance);
    const marks = [
      line(
        deviances.map((value) => value ?? 0),
        along(scan.curve, (point) => point.meanPenalty),
        { colour: BLUE, thickness: 1.8 },
      ),
    ];
    const mark = (tau: number | undefined, name: string, style: PointStyle): void => {
      const point = pointAt(scan, tau);
      if (point)
        marks.push(
          points([point.meanDeviance], [point.meanPenalty], { ...style, label: `${name}: ${tauLabel(point.tau)}` }),
        );
    };
    mark(scan.curve.chosen?.tau, "Chosen", { colour: INK, hollow: true, radius: 6 });
    mark(scan.curve.choices.find(({ criterion }) => criterion === "l-curve")?.tau, "Corner", {
      colour: VERMILION,
      radius: 4,
    });
    const log = spansDecades(deviances, 10);
    return chart({
      x: { title: "Mean deviance of the data", log, range: rangeOf(deviances, log) },
      panels: [tauPanel("Mean penalty S", marks)],
    });
  };
  return {
    id: "l-curve",
    title: "L-curve",
    caption: "The penalty against the misfit to the data. τ grows from the upper left to the lower right.",
    draw,
  };
}

export function curveFigures(scan: RegularizerScan): (FigureSpec | undefined)[] {
  return [
    chi2Figure(scan),
    chiPartsFigure(scan),
    criteriaFigure(scan),
    lCurveFigure(scan),
    penaltyFigure(scan),
    correlationsFigure(scan),
  ];
}
