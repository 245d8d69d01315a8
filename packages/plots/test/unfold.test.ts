import { unfold } from "@bayesfold/unfolding";
import { range, sum } from "d3-array";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { figuresOf, renderReport, summaryOf } from "../src/index.js";
import { bundled, smeared } from "./problems.js";
import { byId, expectSound, parse, readMarkers, textsOf } from "./read-svg.js";

const HTML = '<img src=x onerror="alert(1)"> & </style>';
const EDGES = [15, 20, 30, 50, 100, 300, 1000, 3000];
const quick = { ess: 300 };
const problem = smeared([EDGES], { decades: 3, events: 1e6, nuisances: 25, blind: [0] });
problem.systematics[0].name = HTML;
const uneven = await unfold(
  { ...problem, title: HTML, labels: { axes: [HTML], units: ["GeV"] }, luminosity: { value: 50, unit: "pb" } },
  { ...quick, quantities: ["normalised", "differential-cross-section"] },
);

describe("the spectrum", () => {
  it("reads back as the closed form for a diagonal response", async () => {
    const probabilities = range(3).map((i) => range(3).map((j) => (i === j ? 0.5 : 0)));
    const result = await unfold({ data: [99, 399, 199], response: { probabilities, truthAxis: "rows" } });
    const read = readMarkers(byId(figuresOf(result), "spectrum").svg());
    for (const [bin, mean] of [200, 800, 400].entries()) expect(Math.abs(read[bin] - mean)).toBeLessThan(4);
  });

  it("is per unit width for uneven bins, and has no point in an unmeasured bin", () => {
    const svg = byId(figuresOf(uneven), "spectrum").svg();
    const read = readMarkers(svg, { log: true });
    expect(textsOf(svg)).toEqual(expect.arrayContaining(["Events / GeV", "Unmeasured"]));
    expect(read).toHaveLength(6);
    for (const [i, height] of read.entries()) {
      expect((height * (EDGES[i + 2] - EDGES[i + 1])) / uneven.mean[i + 1]).toBeCloseTo(1, 1);
    }
  });

  it("integrates to 1 when normalised", () => {
    const read = readMarkers(byId(figuresOf(uneven), "normalised").svg(), { log: true });
    expect(sum(read, (height, i) => height * (EDGES[i + 2] - EDGES[i + 1]))).toBeCloseTo(1, 1);
  });

  it("calls no bin unmeasured because its truth is 0", async () => {
    const figures = figuresOf(await unfold(bundled("sparse-tail"), quick));
    expect(textsOf(byId(figures, "spectrum").svg())).not.toContain("Unmeasured");
    expectSound(figures);
  });

  it("carries a bias into derived quantities, but not one that only scales a normalised spectrum", () => {
    const bias = uneven.mean.map((mean) => mean && 10 * mean);
    const biased = { ...uneven, bias, totalUncertainty: bias };
    const lastCell = (id) =>
      Number(
        summaryOf(biased)
          .tables.find((table) => table.id === id)
          .rows[1].at(-1),
      );
    const { derived } = uneven;
    expect(lastCell("differential-cross-section") / derived["differential-cross-section"].mean[1]).toBeCloseTo(10, 1);
    expect(lastCell("normalised") / derived.normalised.sd[1]).toBeCloseTo(1, 0);
    expect(textsOf(byId(figuresOf(biased), "normalised").svg())).toContain("Total uncertainty, with bias");
  });

  it("says in the picture that its run did not converge", () => {
    expect(textsOf(figuresOf({ ...uneven, converged: false })[0].svg())).toContain("Not converged");
  });
});

describe("every figure is sound", () => {
  it("with uneven bins, many nuisances and HTML for names", () => expectSound(figuresOf(uneven)));

  it.each([
    ["one bin", [[0, 10]], []],
    [
      "two axes",
      [
        [0, 20, 50, 100],
        [0, 1, 2.5],
      ],
      ["spectrum-slices", "spectrum-map"],
    ],
    ["three axes", [range(4), range(3), range(3)], ["spectrum-slices"]],
  ])("with %s", async (_, edges, ids) => {
    const figures = figuresOf(await unfold(smeared(edges), quick));
    expect(figures.map(({ id }) => id)).toEqual(expect.arrayContaining(["spectrum", ...ids]));
    expectSound(figures, [400]);
  });

  it("with 200 bins, in small files", async () => {
    const figures = figuresOf(await unfold(bundled("large"), { ess: 100 }));
    expectSound(figures, [640]);
    for (const figure of figures) expect(figure.svg().length).toBeLessThan(150_000);
  });
});

it("draws the bins asked for, and refuses those it cannot", () => {
  const headings = textsOf(byId(figuresOf(uneven, { bins: [3, 7] }), "marginals").svg());
  expect(headings.filter((text) => text.startsWith("Bin"))).toEqual(["Bin 3", "Bin 7"]);
  expect(() => figuresOf(uneven, { bins: [8] })).toThrow("bins run from 1 to 7");
  expect(() => figuresOf(uneven, { bins: [1] })).toThrow("bin 1 is unmeasured");
});

describe("the report", () => {
  it("leads with the answer and its warnings", () => {
    const html = renderReport({ ...uneven, converged: false, warnings: [{ code: "poor-fit", message: HTML }] });
    const header = parseHTML(html).document.body.firstElementChild;
    expect(header.textContent).toMatch(/Not converged.*\d ± \d+ events in 6 measured of 7 bins/);
    expect(header.querySelector("li").textContent).toBe(HTML);
  });

  it("keeps users' text as text, and refers to nothing outside itself", () => {
    const { document } = parseHTML(renderReport(uneven));
    expect(document.querySelector("h1").textContent).toBe(HTML);
    expect(document.querySelectorAll("img, script, [src], [onerror]")).toHaveLength(0);
    for (const node of document.querySelectorAll("[href]")) expect(node.getAttribute("href")).toMatch(/^(#|data:)/);
    expect(parse(figuresOf(uneven)[0].svg()).querySelector("title").textContent).toBe(`${HTML}: Unfolded spectrum`);
  });

  it("gives an unmeasured bin no number", () => {
    expect(summaryOf(uneven).tables[0].rows[0].slice(0, 4)).toEqual(["1", "15 to 20", "unmeasured", "–"]);
  });
});
