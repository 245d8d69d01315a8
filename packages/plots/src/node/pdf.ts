import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import drawSvg from "svg-to-pdfkit";
import { FONT_FILES } from "./fonts.js";

const POINTS_PER_PIXEL = 0.75;

/** A figure's SVG as a vector PDF of one page that it fills. */
export function toPdf(svg: string): Promise<Uint8Array> {
  const size = (svg.match(/viewBox="0 0 (\S+) (\S+)"/) ?? [])
    .slice(1)
    .map((pixels) => POINTS_PER_PIXEL * Number(pixels));
  const document = new PDFDocument({ size, margin: 0, font: FONT_FILES.regular });
  drawSvg(document, svg, 0, 0, { fontCallback: (_, bold) => (bold ? FONT_FILES.bold : FONT_FILES.regular) });
  document.end();
  return buffer(document);
}
