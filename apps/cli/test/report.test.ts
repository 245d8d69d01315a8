import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, it } from "vitest";

const CLI = fileURLToPath(new URL("../dist/bayesfold.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "bayesfold-report-"));
const read = (name) => readFileSync(join(folder, name), "latin1");

function node(...args) {
  return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
}

beforeAll(() => {
  const response = {
    probabilities: [
      [0.08, 0.02],
      [0.02, 0.08],
    ],
    truthAxis: "columns",
  };
  writeFileSync(join(folder, "two.json"), JSON.stringify({ data: [100, 150], response }));
  expect(node(CLI, "unfold", "two.json", "--ess", "500", "--out", "run").status).toBe(0);
});
afterAll(() => rmSync(folder, { recursive: true }));

it("redraws from result.json what the run drew", () => {
  expect(node(CLI, "report", "run/result.json", "--out", "again").status).toBe(0);
  const figures = readdirSync(join(folder, "run/figures")).map((name) => `figures/${name}`);
  expect(figures).toContain("figures/spectrum.svg");
  for (const name of ["report.html", ...figures]) expect(read(`again/${name}`), name).toBe(read(`run/${name}`));
});

it("adds PDF and PNG beside a result, and leaves that as it was", () => {
  const stored = read("run/result.json");
  expect(node(CLI, "report", "run", "--figures", "PDF,png").status).toBe(0);
  expect(read("run/figures/spectrum.pdf")).toMatch(/^%PDF/);
  expect(read("run/figures/spectrum.png")).toMatch(/^.PNG/);
  expect(read("run/result.json")).toBe(stored);
});

it("loads the plotting code only to draw", () => {
  const probe = `process.on("exit", () => console.error(Object.keys(require.cache).some((file) =>
    file !== __filename && require("fs").readFileSync(file, "utf8").includes("text-anchor"))));`;
  writeFileSync(join(folder, "probe.cjs"), probe);
  const loadsPlots = (...args) => node("-r", "./probe.cjs", CLI, "unfold", "two.json", ...args).stderr.trim();
  expect(loadsPlots()).toMatch(/false$/);
  expect(loadsPlots("--out", "probed")).toMatch(/true$/);
});

it("names the cause of bad input", () => {
  writeFileSync(join(folder, "part.json"), JSON.stringify({ ...JSON.parse(read("run/result.json")), mean: undefined }));
  for (const [args, cause] of [
    [["report", "run", "--bins", "3"], "--bins: there is no bin 3"],
    [["report", "part.json"], "part.json: "],
    [["report", "two.json"], "an unfolding problem"],
    [["unfold", "two.json", "--figures", "pdf"], "needs --out"],
  ]) {
    const { status, stderr } = node(CLI, ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
});
