import { RandomStream } from "@bayesfold/core";
import { pairs, range, sum } from "d3-array";
import fc from "fast-check";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { rangeOf, scaleOf, ticksOf } from "../src/draw/axis.js";
import { credibleRegions, drawRange } from "../src/draw/contours.js";
import { shorten, textWidth } from "../src/draw/text.js";
import { histogramFigure, matrixFigure } from "../src/index.js";
import { toPdf } from "../src/node/pdf.js";
import { toPng } from "../src/node/png.js";
import { expectSound, parse, textsOf } from "./read-svg.js";

const seeded = { seed: 1, numRuns: 300 };

function numberOf(label) {
  return Number(
    label
      .replaceAll("−", "-")
      .replace(/^10\^/, "1×10^")
      .replace(/×10\^\{(.*)\}/, "e$1"),
  );
}

describe("axes", () => {
  const axes = fc
    .record({
      power: fc.integer({ min: -12, max: 12 }),
      low: fc.integer({ min: -999, max: 999 }),
      span: fc.double({ min: -3, max: 8, noNaN: true }),
      log: fc.boolean(),
    })
    .map(({ power, low, span, log }) => {
      const start = (log ? Math.abs(low) + 1 : low) * 10 ** power;
      return { log, range: [start, start + 10 ** (power + span)] };
    });

  it("label each tick with its own value, and give a scale to read", () => {
    fc.assert(
      fc.property(axes, fc.integer({ min: 200, max: 900 }), (axis, length) => {
        const ticks = ticksOf(axis, length, false).filter(({ label }) => label);
        const scale = scaleOf(axis, 0, length);
        expect(ticks.length).toBeGreaterThan(1);
        for (const { value, label } of ticks) expect(scale(numberOf(label))).toBeCloseTo(scale(value), 2);
        for (const [a, b] of pairs(ticks)) expect(scale(b.value) - scale(a.value)).toBeGreaterThan(12);
      }),
      seeded,
    );
  });

  it("have a range whatever the values", () => {
    const values = fc.array(fc.oneof(fc.float(), fc.constant(null), fc.constant(0)), { maxLength: 4 });
    fc.assert(
      fc.property(values, fc.boolean(), (list, log) => {
        const [low, high] = rangeOf(list, log);
        expect(Number.isFinite(high - low) && low < high && (!log || low > 0)).toBe(true);
      }),
      seeded,
    );
  });
});

it("draws credible regions with a Gaussian's areas", () => {
  const random = new RandomStream("regions");
  const xs = range(4000).map(() => random.normal());
  const ys = xs.map((x) => 0.8 * x + 0.6 * random.normal());
  const areas = credibleRegions(xs, ys, drawRange(xs), drawRange(ys)).map((mark) => {
    const outline = mark.draw({ x: (x) => 1000 * x, y: (y) => 1000 * y }).match(/d="M([^Z]*)/)[1];
    const ring = [];
    for (const [, command, a, b] of `L${outline}`.matchAll(/([LHV])([-\d.]+) ?([-\d.]*)/g)) {
      ring.push({ L: [+a, +b], H: [+a, ring.at(-1)?.[1]], V: [ring.at(-1)?.[0], +a] }[command]);
    }
    return Math.abs(sum(pairs(ring), ([a, b]) => a[0] * b[1] - a[1] * b[0])) / 2e6;
  });
  // The ellipse of mass p has the area -2 pi ln(1 - p) sqrt(det).
  for (const [i, mass] of [0.95, 0.68].entries()) {
    expect(Math.abs(areas[i] / (-2 * Math.PI * Math.log(1 - mass) * 0.6) - 1)).toBeLessThan(0.12);
  }
});

describe("matrices", () => {
  it("put row 0 at the bottom and column 0 on the left", () => {
    const svg = matrixFigure({
      title: "",
      rows: [
        [0, 9],
        [0, 0],
      ],
      xTitle: "",
      yTitle: "",
    }).svg();
    const picture = decode(toPng(svg, 1));
    const red = (x, y) =>
      picture.data[4 * (Math.round(y * picture.height) * picture.width + Math.round(x * picture.width))];
    expect([red(0.3, 0.25), red(0.7, 0.25), red(0.3, 0.7)]).toEqual([255, 255, 255]);
    expect(red(0.7, 0.7)).toBeLessThan(20);
  });

  it("keep a thin diagonal, and a small file, at a million cells", () => {
    const rows = range(1000).map((i) => Float64Array.from({ length: 1000 }, (_, j) => Number(i === j)));
    const svg = matrixFigure({ title: "", rows, xTitle: "", yTitle: "" }).svg();
    const { data, width, height } = decode(Buffer.from(svg.match(/base64,([^"]*)/)[1], "base64"));
    expect(svg.length).toBeLessThan(30_000);
    for (const row of range(height)) expect(sum(data.subarray(row * width, (row + 1) * width))).toBeGreaterThan(0);
    expect(data[width - 1]).toBeGreaterThan(0);
  });
});

describe("text", () => {
  it("stays text, whatever it holds", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (noise) => {
        const title = `</text></title><script>"&${noise}`;
        const figure = histogramFigure({ title, values: [1, 2], axisTitle: title });
        expect(parse(figure.svg({ heading: true })).querySelector("script")).toBeNull();
        expect(toPng(figure.svg({ heading: true }), 0.05).length).toBeGreaterThan(0);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it("keeps both ends of a name that is too long", () => {
    const short = shorten("jet_energy_scale_eigenvector_17", 120);
    expect(short).toMatch(/^jet_.*….*_17$/);
    expect(textWidth(short)).toBeLessThanOrEqual(120);
  });

  it("follows ROOT's spelling of Greek letters and subscripts", () => {
    const svg = histogramFigure({ title: "", values: [1, 2], axisTitle: "#Delta#phi_{jj}" }).svg();
    expect(textsOf(svg)).toContain("Δφjj");
  });
});

it("previews empty, constant and negative histograms", () => {
  for (const values of [[0], [0, 0, 0], [5, 5], [-3, 2, 1e9]]) expectSound([histogramFigure({ title: "h", values })]);
});

it("makes a PDF and a PNG of the figure's size", async () => {
  const svg = histogramFigure({ title: "χ", values: [1, 2] }).svg({ width: 400 });
  const pdf = Buffer.from(await toPdf(svg)).toString("latin1");
  expect(pdf).toMatch(/^%PDF.*\/MediaBox \[0 0 300 /s);
  expect(pdf).toContain("DejaVuSansCondensed");
  expect(decode(toPng(svg)).width).toBe(800);
});
