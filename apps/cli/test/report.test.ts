import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bayesfold, COMMAND, folderContents, scratchFolder } from "./run-command.js";

const response = {
  probabilities: [
    [0.08, 0.02],
    [0.02, 0.08],
  ],
  truthAxis: "columns",
};
const FILES = { "two.json": JSON.stringify({ data: [100, 150], response }) };

/** A folder in which `run/` holds an unfolding, and that run's files. */
async function unfolded() {
  const folder = scratchFolder(FILES);
  await bayesfold(["unfold", "two.json", "--ess", "500", "--out", "run"], folder);
  return { folder, run: folderContents(join(folder, "run")) };
}

it("redraws from result.json what the run drew", async () => {
  const { folder, run } = await unfolded();
  await bayesfold(["report", "run/result.json", "--out", "again"], folder);
  const again = folderContents(join(folder, "again"));
  const drawn = Object.keys(run).filter((name) => /\.(svg|html)$/.test(name));
  expect(drawn).toEqual(expect.arrayContaining(["report.html", "figures/spectrum.svg"]));
  for (const name of drawn) expect(again[name], name).toBe(run[name]);
});

it("adds PDF and PNG beside a result, and leaves that as it was", async () => {
  const { folder, run } = await unfolded();
  await bayesfold(["report", "run", "--figures", "PDF,png"], folder);
  const after = folderContents(join(folder, "run"));
  expect(after["figures/spectrum.pdf"]).toMatch(/^%PDF/);
  expect(after["figures/spectrum.png"]).toMatch(/^.PNG/);
  expect(after["result.json"]).toBe(run["result.json"]);
});

it("loads the plotting code only to draw", () => {
  const probe = `process.on("exit", () => console.error(Object.keys(require.cache).some((file) =>
    file !== __filename && require("fs").readFileSync(file, "utf8").includes("text-anchor"))));`;
  const options = { cwd: scratchFolder({ ...FILES, "probe.cjs": probe }), encoding: "utf8" };
  const loadsPlots = (...args) =>
    spawnSync(process.execPath, ["-r", "./probe.cjs", COMMAND, "unfold", "two.json", ...args], options).stderr.trim();
  expect(loadsPlots()).toMatch(/false$/);
  expect(loadsPlots("--out", "run")).toMatch(/true$/);
});

it("names the cause of bad input", async () => {
  const { folder, run } = await unfolded();
  writeFileSync(join(folder, "part.json"), JSON.stringify({ ...JSON.parse(run["result.json"]), mean: undefined }));
  for (const [args, cause] of [
    [["report", "run", "--bins", "3"], "--bins: there is no bin 3"],
    [["report", "part.json"], "part.json: "],
    [["report", "two.json"], "an unfolding problem"],
    [["unfold", "two.json", "--figures", "pdf"], "needs --out"],
  ]) {
    expect(await bayesfold(args, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
});
