import { Resvg } from "@resvg/resvg-js";
import { DOMParser } from "linkedom";
import { expect } from "vitest";
import { FONT_FILES } from "../src/node/fonts.js";

export function parse(svg) {
  return new DOMParser().parseFromString(svg, "image/svg+xml");
}

export function textsOf(svg) {
  return [...parse(svg).querySelectorAll("text")].map((node) => node.textContent);
}

export function byId(figures, id) {
  return figures.find((figure) => figure.id === id);
}

/** Reads a chart's top panel as a person does: its markers' heights, against the first and last number on its axis. */
export function readMarkers(svg, { log = false } = {}) {
  const nodes = [...parse(svg).querySelectorAll("path, text")];
  const border = nodes.findIndex(
    (node, i) => node.tagName === "path" && nodes[i + 1]?.getAttribute("text-anchor") === "end",
  );
  const end = nodes.findIndex((node, i) => i > border && node.getAttribute("text-anchor") !== "end");
  const ticks = nodes.slice(border + 1, end).map((node) => {
    const label = node.textContent.replace("−", "-");
    const value = node.querySelector("tspan") ? 10 ** Number(label.slice(2)) : Number(label);
    return { y: Number(node.getAttribute("y")) - 4, value: log ? Math.log(value) : value };
  });
  const [first, last] = [ticks[0], ticks.at(-1)];
  const markers = nodes.slice(0, border).findLast((node) => node.getAttribute("d")?.includes("a"));
  return [...markers.getAttribute("d").matchAll(/M\S+ ([\d.]+)a/g)].map(([, y]) => {
    const value = first.value + ((Number(y) - first.y) * (last.value - first.value)) / (last.y - first.y);
    return log ? Math.exp(value) : value;
  });
}

/** A strict XML parser accepts every figure, it holds only numbers, and with real glyphs nothing leaves the picture. */
export function expectSound(figures, widths = [320, 640]) {
  expect(new Set(figures.map(({ id }) => id)).size).toBe(figures.length);
  for (const figure of figures) {
    expect(figure.id).toMatch(/^[a-z0-9-]+$/);
    for (const width of widths) {
      const svg = figure.svg({ width, heading: true });
      const where = `${figure.id} at ${width}`;
      expect(svg.replace(/base64,[^"]*/g, ""), where).not.toMatch(/NaN|undefined|Infinity|null/);
      const font = { loadSystemFonts: false, fontFiles: Object.values(FONT_FILES), defaultFontFamily: "DejaVu Sans" };
      const picture = new Resvg(svg, { font });
      const box = picture.getBBox();
      const overflow = Math.max(-box.x, -box.y, box.x + box.width - picture.width, box.y + box.height - picture.height);
      expect(overflow, where).toBeLessThan(0.5);
    }
  }
}
