export type { DrawOptions, Figure } from "./figure.js";
export { type HistogramPreview, histogramFigure, type MatrixPreview, matrixFigure } from "./previews.js";
export { answerHtml, factsHtml, SUMMARY_STYLE, tableHtml, warningsHtml } from "./report/html.js";
export type { Fact, Summary, Table } from "./report/summary.js";
export { type DrawableResult, type FigureOptions, figuresOf, renderReport, summaryOf } from "./results.js";
export type { ScanMarginal } from "./scan/marginals.js";
export { type SliderFigures, sliderFigures } from "./scan/point.js";
export { pointTable } from "./scan/summary.js";
export { inputFigures } from "./unfold/figures.js";
