import { INK, VERMILION } from "./draw/colours.js";
import { column } from "./draw/layout.js";
import { type Drawable, element, escapeText } from "./draw/markup.js";
import { FONT_SIZE, paragraph } from "./draw/text.js";

export interface DrawOptions {
  /** In pixels: 640 by default, 300 at least. The layout reflows and the text keeps its size. */
  width?: number;
  /** Writes the result's and the figure's titles into the picture, for use away from its caption. */
  heading?: boolean;
  /** Forces the y axis of a spectrum or fit to be logarithmic, or linear. */
  log?: boolean;
}

export interface Figure {
  /** Unique within a result, and safe as a file name. */
  id: string;
  section: string;
  title: string;
  caption: string;
  /** Draws the figure as a stand-alone SVG document. Nothing is drawn before this call. */
  svg(options?: DrawOptions): string;
}

/** A figure as the modules of this package define it. */
export interface FigureSpec extends Omit<Figure, "svg" | "section"> {
  draw(options: DrawOptions): Drawable;
}

/** The result that figures belong to. */
export interface Subject {
  title?: string;
  converged?: boolean;
}

const DEFAULT_WIDTH = 640;
const LEAST_WIDTH = 300;
export const FONT_FAMILY = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/** A figure of a run that did not converge says so in the picture, since pictures travel without their reports. */
export function toFigure({ draw, ...spec }: FigureSpec, section: string, subject: Subject = {}): Figure {
  const svg = (options: DrawOptions = {}): string => {
    const fullTitle = subject.title ? `${subject.title}: ${spec.title}` : spec.title;
    const parts = [draw(options)];
    if (subject.converged === false) parts.unshift(paragraph("Not converged", { bold: true, colour: VERMILION }));
    if (options.heading) parts.unshift(paragraph(fullTitle, { bold: true }));
    const drawing = column(...parts)(Math.max(LEAST_WIDTH, options.width ?? DEFAULT_WIDTH));
    const [width, height] = [Math.ceil(drawing.width), Math.ceil(drawing.height)];
    const attributes = {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "font-family": FONT_FAMILY,
      "font-size": FONT_SIZE,
      fill: INK,
    };
    const description = element("title", {}, escapeText(fullTitle)) + element("desc", {}, escapeText(spec.caption));
    return element("svg", attributes, description + element("rect", { width, height, fill: "#fff" }) + drawing.body);
  };
  return { ...spec, section, svg };
}

/** The figures of each named section, leaving out those that do not apply. */
export function inSections(subject: Subject, sections: [string, (FigureSpec | undefined)[]][]): Figure[] {
  return sections.flatMap(([section, specs]) =>
    specs.flatMap((spec) => (spec ? toFigure(spec, section, subject) : [])),
  );
}

/** The part of an id that stands for the named item at `index`. The number keeps it unique whatever the name. */
export function idPart(index: number, name: string): string {
  const words =
    name
      .slice(0, 40)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [index + 1, ...words].join("-");
}
