import { Resvg } from "@resvg/resvg-js";
import { FONT_FILES } from "./fonts.js";

/** A figure's SVG as a PNG with `scale` pixels for each of its own. */
export function toPng(svg: string, scale: number = 2): Uint8Array {
  const font = { loadSystemFonts: false, fontFiles: Object.values(FONT_FILES), defaultFontFamily: "DejaVu Sans" };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: scale } }).render().asPng();
}
