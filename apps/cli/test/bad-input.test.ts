import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bayesfold, scratchFolder, testData } from "./run-command.js";

const MC = readFileSync(testData("root-example/mc.root"));
const FILES = {
  "mc.root": MC,
  "cut.root": MC.subarray(0, MC.length / 2),
  "nan.csv": "n\n5\nnan\n",
  "broken.mjs": "export default 3",
};
const inline = (data = "[100, 150]", response = "probabilities: [[0.08, 0.02], [0.02, 0.08]]") =>
  `data: ${data}\nresponse: { ${response}, truthAxis: rows }\n`;
const root = (data) => `data: ${data}\nresponse: { migrations: "mc.root:response", truthAxis: y }\n`;

async function expectRefusal(text, args, message) {
  const { status, stdout, stderr } = await bayesfold(args, scratchFolder({ ...FILES, "a.yaml": text }));
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}

it.each([
  ["a misspelt key", `${inline()}backgrouds: []`, 'a.yaml: backgrouds: unknown key; did you mean "backgrounds"?'],
  ["a missing object", root("mc.root:measured"), /a.yaml: data: mc.root:measured: .*response, truth, reco/],
  ["a missing file", root("lost.root:reco"), "a.yaml: data: cannot read lost.root: no such file"],
  ["mismatched sizes", inline("[1, 2, 3]"), "a.yaml: data: has 3 bins, but the response has 2 reco bins"],
  [
    "mismatched edges",
    `${root("mc.root:reco")}recoEdges: { bins: 16, range: [20, 200] }`,
    "bin 1 from 20 to 25, but recoEdges",
  ],
  ["negative data", inline("[100, -1]"), "a.yaml: data: bin 2 is negative"],
  ["NaN data", inline("nan.csv:n"), /a.yaml: data: nan.csv.*(bin 2|line 3)/],
  [
    "an impossible efficiency",
    inline("[1, 2]", "migrations: [[8, 2], [2, 8]], truth: [9, 20]"),
    "efficiency of truth bin 1 is above 1",
  ],
  [
    "an impossible acceptance",
    inline("[1, 2]", "migrations: [[8, 2], [2, 8]], reco: [10, 9]"),
    "acceptance of reco bin 2 is above 1",
  ],
  ["a truncated file", root("cut.root:reco"), /cut.root.*(truncated|cut short)/],
  [
    "weighted data with no errors",
    `${inline("[1.5, 2.5]")}dataErrors: weighted`,
    "a.yaml: dataErrors: weighted needs errors",
  ],
  ["broken YAML", "data: [1, 2\nresponse: 3", /a.yaml: line \d/],
  ["an empty file", "", "a.yaml: the file is empty"],
])("refuses %s", (_, text, message) => expectRefusal(text, ["unfold", "a.yaml"], message));

it.each([
  ["unfld a.yaml", 'did you mean "unfold"?'],
  ["unfold", "FILE is missing"],
  ["unfold a.yaml b.yaml", 'unexpected "b.yaml"'],
  ["unfold .", "cannot read ."],
  ["unfold mc.root", "mc.root: this is a data file"],
  ["unfold a.yaml --sed 3", 'did you mean "--seed"?'],
  ["unfold a.yaml --seed --json", "--seed: needs a value"],
  ["unfold a.yaml --threads 0", "--threads: must be a whole number of at least 1"],
  ["unfold a.yaml --tau 5", "regularization.name: is missing"],
  ["unfold a.yaml --regularizer curvature", "regularization.tau: is missing"],
  ["unfold a.yaml --regularizer curvture --tau 1", 'did you mean "curvature"?'],
  ["unfold a.yaml --regularizer curvature --tau -1", "--tau: must be a number of at least 0"],
  ["unfold a.yaml --tau 1 --tau-abs 1", "--tau: cannot be combined with --tau-abs"],
  ["unfold a.yaml --tau 1 --choose l-curve", "--choose: goes with --tau auto"],
  ["unfold a.yaml --quantity cross-section", "needs luminosity.value"],
  ["unfold a.yaml --out a.yaml", "a.yaml is a file"],
  ["unfold a.yaml --plugin lost.mjs", "--plugin: lost.mjs: there is no such file"],
  ["unfold a.yaml --plugin broken.mjs", "--plugin: broken.mjs: the default export must be a plugin"],
  ["init a.yaml", "a.yaml exists"],
])("refuses `%s`", (line, message) => expectRefusal(inline(), line.split(" "), message));
