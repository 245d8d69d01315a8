// The dashboard's delays in headless Chromium, as `bayesfold serve` ships it: npx tsx benchmarks/dashboard.ts
import { launchChromium, serveDashboard } from "../apps/dashboard/test/browser.js";
import { median, printTable, ROOT } from "./measure.js";

const OPENINGS = 5;
const SLIDER_STEPS = 60;

/** Runs in the page before its own scripts. Browsers report only the tasks that take over 50 ms. */
const PROBES = `
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });

  // The time at which the frame after the next change that satisfies the test has been rendered.
  window.rendered = (test) => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!test()) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
  window.shown = () => rendered(() => document.querySelector("article svg"));
  window.opening = shown();

  window.timeRun = async () => {
    const start = performance.now();
    document.querySelector("[type=submit]").click();
    return (await shown()) - start;
  };
  window.timeStep = async (share) => {
    const slider = document.querySelector("[type=range]");
    const before = document.querySelector(".following svg");
    const start = performance.now();
    slider.value = share * slider.max;
    slider.dispatchEvent(new Event("input"));
    return (await rendered(() => !before.isConnected)) - start;
  };
`;

const [server, browser] = await Promise.all([serveDashboard(), launchChromium()]);

/** The page opens on ttbar-eta. Any other spectrum is added as a file, and timed from the press of Unfold. */
async function timeSpectrum(name: string): Promise<(string | number)[]> {
  const firstResults: number[] = [];
  let longestTask = 0;
  for (;;) {
    // A new context has an empty cache.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(600_000);
    await page.addInitScript(PROBES);
    await page.goto(server.url);
    const timeOf = (call: string): Promise<number> => page.evaluate(call);
    let firstResult = await timeOf("opening");
    if (name !== "ttbar-eta") {
      await page.locator("[type=file][multiple]").setInputFiles(`${ROOT}test-data/spectra/${name}.json`);
      await page.getByText("as they are understood").waitFor();
      firstResult = await timeOf("timeRun()");
    }
    if (firstResults.push(firstResult) < OPENINGS) {
      longestTask = Math.max(longestTask, await timeOf("longestTask"));
      await page.close();
      continue;
    }

    await page.getByRole("button", { name: "τ slider" }).click();
    const scan = await timeOf("timeRun()");
    const steps: number[] = [];
    for (let step = 0; step < SLIDER_STEPS; step++) steps.push(await timeOf(`timeStep(${step / (SLIDER_STEPS - 1)})`));
    longestTask = Math.max(longestTask, await timeOf("longestTask"));
    await page.close();
    return [name, median(firstResults), scan, median(steps), Math.max(...steps), longestTask || "under 50"];
  }
}

try {
  const rows = [await timeSpectrum("ttbar-eta"), await timeSpectrum("large")];
  const header = ["First result", "Scan", "Slider step, median", "Slider step, slowest", "Longest main-thread task"];
  printTable(["Case", ...header.map((title) => `${title} (ms)`)], rows);
} finally {
  server.stop();
  await browser.close();
}
