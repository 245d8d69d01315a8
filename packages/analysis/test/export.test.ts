import { openFile, parseDocument } from "@bayesfold/io";
import { unfold } from "@bayesfold/unfolding";
import { describe, expect, test } from "vitest";
import { encodeDraws } from "../src/export/draws.js";
import { exportResult } from "../src/export/export-result.js";

const read = async (files, name, object) => (await openFile(name, Buffer.from(files[name]))).read(object);
const numbers = async (...source) => [...(await read(...source)).values];
const diagonal = (efficiencies) => efficiencies.map((e, i) => efficiencies.map((_, j) => (i === j ? e : 0)));

describe("a spectrum with a systematic", async () => {
  const problem = {
    title: "50% of =B_s",
    labels: { axes: ["Mass"], units: ["GeV"] },
    truthEdges: [0, 0.1 + 0.2, 2.3],
    data: [400, 900],
    response: { probabilities: diagonal([0.5, 0.5]), truthAxis: "rows" },
    systematics: [{ name: "=scale", signal: 0.03 }],
    luminosity: { value: 10, unit: "pb" },
  };
  const result = await unfold(problem, { quantities: ["normalised", "differential-cross-section"] });
  const files = await exportResult(result);

  test("CSV files hold every digit", async () => {
    expect(await numbers(files, "spectrum.csv", "high")).toEqual([0.3, 2.3]);
    expect(await numbers(files, "spectrum.csv", "mean")).toEqual(result.mean);
    expect(await numbers(files, "spectrum.csv", "high95")).toEqual(result.interval95.high);
    expect(await numbers(files, "spectrum-covariance.csv")).toEqual(result.covariance.flat());
    expect(await numbers(files, "normalised.csv", "sd")).toEqual(result.derived.normalised.sd);
    expect(await numbers(files, "refolded.csv", "data")).toEqual([400, 900]);
    expect(files["nuisances.csv"]).toContain(`\n"'=scale",`);
  });

  test("a cross-section's statistical error is sqrt(n) / (efficiency luminosity width)", async () => {
    const [first, second] = await numbers(files, "differential-cross-section.csv", "sd_data");
    expect(first / (20 / (0.5 * 10 * 0.3))).toBeCloseTo(1, 1);
    expect(second / (30 / (0.5 * 10 * 2))).toBeCloseTo(1, 1);
  });

  test("HEPData's errors add up to the diagonal of its covariance", async () => {
    const name = "hepdata/differential-cross-section";
    const [{ header, values }] = (await parseDocument("t.yaml", files[`${name}.yaml`])).dependent_variables;
    const covariance = await read(files, `${name}-covariance.yaml`);
    expect(header.units).toBe("pb/GeV");
    expect(covariance.axes[1].edges).toEqual([0, 0.3, 2.3]);
    for (const [bin, { errors }] of values.entries()) {
      expect(errors.map(({ label }) => label)).toEqual(["stat", "sys,=scale"]);
      expect(Math.hypot(...errors.map(({ symerror }) => symerror)) ** 2 / covariance.values[3 * bin]).toBeCloseTo(1, 2);
    }
    const listed = [...files["hepdata/submission.yaml"].matchAll(/data_file: "(.*)"/g)];
    expect(listed.filter(([, file]) => `hepdata/${file}` in files)).toHaveLength(6);
  });

  test("draws are (chains, draws, bins), and average to the means", async () => {
    const { chains, length } = result.draws;
    const truth = await read(files, "draws.npz", "truth");
    expect(truth.shape).toEqual([chains, length, 2]);
    expect(truth.values.reduce((sum, value, k) => sum + value * (k % 2), 0) / (chains * length)).toBeCloseTo(
      result.mean[1],
      0,
    );
    expect((await read(files, "draws.npz", "nuisances")).shape).toEqual([chains, length, 1]);
    expect(await read({ "a.npy": encodeDraws(result) }, "a.npy")).toEqual(truth);
  });

  test("tables carry the title as text, and say when the run did not converge", async () => {
    expect(files["spectrum.tex"]).toContain(String.raw`\caption{50\% of =B\_s. Unfolded events`);
    expect(files["spectrum.tex"]).toMatch(/0 – 0.3 & \$80\d \\pm 4\d\$/);
    const failed = await exportResult({ ...result, converged: false });
    for (const name of ["spectrum.tex", "breakdown.tex", "hepdata/submission.yaml"]) {
      expect(failed[name]).toContain("NOT CONVERGED");
    }
  });
});

test("two axes run x fastest, and an unmeasured bin has no number anywhere", async () => {
  const result = await unfold({
    truthEdges: [
      [0, 1, 2],
      [10, 20, 30],
    ],
    data: [100, 0, 300, 400],
    response: { probabilities: diagonal([1, 0, 1, 1]), truthAxis: "rows" },
  });
  const files = await exportResult(result);
  expect(await numbers(files, "spectrum.csv", "x_low")).toEqual([0, 1, 0, 1]);
  expect(await numbers(files, "spectrum.csv", "y_high")).toEqual([20, 20, 30, 30]);
  expect(files["spectrum.csv"]).toMatch(/^2,1,2,10,20(,nan)+$/m);
  expect(files["spectrum.tex"]).toContain("1 – 2 & 10 – 20 & ---");
  expect(files["hepdata/spectrum.yaml"]).toContain('- {value: "-"}');
  expect(files["hepdata/spectrum-covariance.yaml"].match(/"-"/g)).toHaveLength(7);
});
