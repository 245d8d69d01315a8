import { join } from "node:path";
import { expect, test } from "vitest";
import { libraries, ROOT } from "./support/repository.ts";

const entries = libraries.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([, target]) => target.default)
    .map(([path, target]) => [join(manifest.name, path), join(ROOT, folder, target.default)]),
);

test.each(entries)("%s exports what it did", async (_, file) => {
  expect(Object.keys(await import(file)).sort()).toMatchSnapshot();
});
