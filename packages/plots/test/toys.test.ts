import { runToys } from "@bayesfold/unfolding";
import { expect, it } from "vitest";
import { figuresOf, summaryOf } from "../src/index.js";
import { smeared } from "./problems.js";
import { byId, expectSound, readMarkers } from "./read-svg.js";

const study = await runToys(smeared([[0, 10, 20, 40, 80]], { blind: [0] }), { toys: 30, ess: 100 });

it("draws the coverage of each measured bin in percent", () => {
  const figures = figuresOf(study);
  const read = readMarkers(byId(figures, "coverage").svg());
  expect(read).toHaveLength(3);
  for (const [i, percent] of read.entries()) expect(percent).toBeCloseTo(100 * study.bins[i + 1].coverage68.value, 0);
  expectSound(figures);
});

it("names the bin with the worst coverage", () => {
  const bins = study.bins.with(2, { ...study.bins[2], coverage68: { value: 0.1, error: 0.05 } });
  expect(summaryOf({ ...study, bins }).answer).toContain("bin 3 (10.0 ± 5.0%)");
});
