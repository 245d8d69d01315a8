import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bayesfold, bayesfoldJson, scratchFolder, testData } from "./run-command.js";

const SLOW = { timeout: 120_000 };
const COUNTS = { data: [4, 6], edges: [0, 1, 2] };
const polynomial = (coefficients) => ({
  shape: "bernstein",
  parameters: { yield: { range: [0, 100] }, ...coefficients },
});
const FLAT = { name: "flat", signal: polynomial({ c0: 1 }) };
const RISING = { name: "rising", weight: 3, signal: polynomial({ c0: 0, c1: 1 }) };
const folderWith = (file, others = {}) => scratchFolder({ "fit.json": JSON.stringify(file), ...others });

/** With a flat prior on the yield, Z is the binomial probability of 4 in 10 over the prior's width. */
const binomialEvidence = (share) => Math.log((210 * share ** 4 * (1 - share) ** 6) / 100);

function expectEvidence({ logEvidence, logEvidenceError }, expected) {
  expect(logEvidenceError).toBeLessThanOrEqual(0.01);
  expect(Math.abs(logEvidence - expected)).toBeLessThan(5 * logEvidenceError);
}

test("prints evidences, factors and probabilities that match their closed forms", async () => {
  const folder = folderWith({ ...COUNTS, models: [FLAT, RISING] });
  const { models, bayesFactors, warnings } = await bayesfoldJson(["compare", "fit.json"], folder);
  expectEvidence(models[0], binomialEvidence(0.5));
  expectEvidence(models[1], binomialEvidence(0.25));
  const factor = Math.exp(binomialEvidence(0.5) - binomialEvidence(0.25));
  expect(Math.abs(bayesFactors[0].factor - factor)).toBeLessThan(5 * bayesFactors[0].factorError);
  expect(Math.abs(models[0].posterior - factor / (factor + 3))).toBeLessThan(5 * models[0].posteriorError);
  expect(warnings).toEqual([]);
});

test("prints the three blocks of the summary, and writes a result folder", SLOW, async () => {
  const folder = folderWith({ ...COUNTS, models: [FLAT, RISING] });
  const { status, stdout } = await bayesfold(["compare", "fit.json", "--out", "out"], folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /A priori.*p\(rising\) += 0.75.*A posteriori.*p\(flat \| data\) += 0\.3.*Bayes factors.*= 1\.[34]/s,
  );
  expect(JSON.parse(readFileSync(join(folder, "out/result.json"), "utf8")).kind).toBe("compare");
  expect(existsSync(join(folder, "out/report.html"))).toBe(true);
});

test("the priors of the bundled example change which model wins", SLOW, async () => {
  const winner = async (file) => {
    const { models } = await bayesfoldJson(["compare", testData(file)]);
    return models.reduce((best, model) => (model.posterior > best.posterior ? model : best)).name;
  };
  expect(await winner("mbc-flat.yaml")).toMatch(/Crystal Ball/);
  expect(await winner("mbc-informed.yaml")).toBe("Double Normal");
});

test("events from a CSV column give the result of their histogram, and can be fitted unbinned", async () => {
  const events = [0.1, 0.3, 0.5, 0.9, 1, 1.2, 1.4, 1.6, 1.8, 2];
  const table = { "events.csv": `run,mass\n${[...events, 7].map((x) => `1,${x}`).join("\n")}\n` };
  const fit = async (data) =>
    (await bayesfoldJson(["compare", "fit.json"], folderWith({ ...data, models: [RISING] }, table))).models[0];
  const source = { events: "events.csv:mass", range: [0, 2] };
  expect(await fit({ ...source, bins: 2 })).toEqual(await fit(COUNTS));
  const product = events.reduce((total, x) => (total * x) / 2, 1);
  expectEvidence(await fit({ ...source, unbinned: true }), Math.log((3_628_800 * product) / 100));
});

test("--plugin loads a shape, with the same numbers at any thread count", SLOW, async () => {
  const plugin = `export default { kind: "shape", name: "power", parameters: [{ name: "k" }], density: ({ k }) => (x) => x ** k };`;
  const models = [1, 2, 3].map((k) => ({
    name: `power ${k}`,
    signal: { shape: "power", parameters: { yield: { range: [0, 100] }, k } },
  }));
  const folder = folderWith({ ...COUNTS, models }, { "power.mjs": plugin });
  const run = (...options) => bayesfoldJson(["compare", "fit.json", "--plugin", "power.mjs", ...options], folder);
  const result = await run("--threads", "1");
  for (const [i, model] of result.models.entries()) expectEvidence(model, binomialEvidence(2 ** -(i + 2)));
  expect(await run("--threads", "2")).toEqual(result);
  expect((await run("--seed", "2")).models[0].logEvidence).not.toBe(result.models[0].logEvidence);
  expect((await bayesfold(["compare", "fit.json"], folder)).stderr).toContain('no shape "power"');
});

test("--precision sets the error, and a run that cannot reach it exits with 3", async () => {
  const folder = folderWith({ ...COUNTS, models: [FLAT] });
  const { models } = await bayesfoldJson(["compare", "fit.json", "--precision", "0.001"], folder);
  expect(models[0].logEvidenceError).toBeLessThanOrEqual(0.001);
  const { status, stdout } = await bayesfold(["compare", "fit.json", "--max-calls", "5000"], folder);
  expect(status).toBe(3);
  expect(stdout).toContain("NOT CONVERGED");
});

const withSignal = (signal) => ({ ...COUNTS, models: [FLAT, { name: "odd", signal }] });

test.each([
  [withSignal(polynomial({ c0: { range: [2, 1] } })), 'models["odd"].signal.parameters.c0.range: [2, 1] is empty'],
  [
    withSignal({ shape: "argos", parameters: {} }),
    'models["odd"].signal.shape: no shape "argos"; did you mean "argus"?',
  ],
  [withSignal(polynomial({ c0: 1, slope: 1 })), 'models["odd"].signal.parameters.slope: bernstein has no parameter'],
  [withSignal(polynomial({ c0: { rnage: [0, 1] } })), 'models["odd"].signal.parameters.c0'],
  [
    withSignal({ shape: "argus", parameters: { yield: 10, endpoint: 0.8, chi: 1 } }),
    'models["odd"]: the model gives the data zero probability; it expects nothing for bin 2',
  ],
  [{ events: [5, 6], range: [0, 2], bins: 2, models: [FLAT] }, "events: no events in range [0, 2]"],
  [{ ...COUNTS, models: Array.from({ length: 101 }, (_, i) => ({ ...FLAT, name: `${i}` })) }, "limit is 100 models"],
])("refuses bad input %#, and writes nothing", async (file, message) => {
  const folder = folderWith(file);
  const { status, stdout, stderr } = await bayesfold(["compare", "fit.json", "--out", "out"], folder);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(`fit.json: `);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(join(folder, "out"))).toBe(false);
});
