/** Ends a run with one plain line of totals. */
export default class CountReporter {
  onTestRunEnd(modules, unhandledErrors) {
    const count = (state) => modules.flatMap((module) => [...module.children.allTests(state)]).length;
    // A file that cannot load, or whose hook throws, has failed with no failed test to show for it.
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    const failed =
      count("failed") + suites.filter((suite) => suite.errors().length > 0).length + unhandledErrors.length;
    const skipped = count("skipped");
    console.log(`${count("passed")} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`);
  }
}
