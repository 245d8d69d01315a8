import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { flowSpectra, openFile, tableRows } from "../src/index.js";
import { bytesOf, numbers, range, read } from "./fixtures.js";

// In root-objects.root each cell holds ROOT's global bin number, x + (nx + 2) (y + (ny + 2) z), and twice that as variance.
describe("histograms", () => {
  test("uneven edges, variances, flow bins and the axis title", async () => {
    expect(await read("root-objects.root:uneven")).toMatchObject({
      kind: "histogram",
      title: "Uneven bins",
      shape: [3],
      values: Float64Array.of(1, 2, 3),
      axes: [{ edges: [0, 1, 3, 7], title: "Mass", unit: "GeV" }],
      flow: { values: Float64Array.of(0, 1, 2, 3, 4) },
    });
    expect([...(await read("root-objects.root:uneven")).variances]).toEqual([2, 4, 6].map((v) => expect.closeTo(v)));
  });

  test("rows are y and columns are x", async () => {
    const plane = await read("root-objects.root:plane");
    expect(tableRows(plane).values).toEqual([Float64Array.of(6, 7, 8), Float64Array.of(11, 12, 13)]);
    expect(plane.axes[1]).toEqual({ edges: [-1, 0, 1], title: "truth", unit: "GeV" });
    const { rows, columns } = flowSpectra(plane);
    expect(rows.flatMap(({ values }) => [...values])).toEqual([1, 2, 3, 16, 17, 18]);
    expect(columns.flatMap(({ values }) => [...values])).toEqual([5, 10, 9, 14]);
    expect(columns[1].variances[1]).toBeCloseTo(28);
  });

  test("three axes run x fastest", async () => {
    const expected = range(4, (z) => range(3, (y) => range(2, (x) => x + 1 + 4 * (y + 1 + 5 * (z + 1)))));
    expect((await read("root-objects.root:cube")).shape).toEqual([4, 3, 2]);
    expect(await numbers("root-objects.root:cube")).toEqual(expected.flat(2));
  });

  test.each([
    ["outer/inner/deep", [1, 2]],
    ["/outer/inner/deep", [1, 2]],
    ["counts", [2, 0]],
    ["counts;2", [2, 0]],
    ["counts;1", [1, 0]],
    ["fitted", [10, 20, 30, 40]],
  ])("%s", async (name, values) => {
    expect(await numbers(`root-objects.root:${name}`)).toEqual(values);
  });

  test("unweighted counts have no variances", async () => {
    expect((await read("root-objects.root:counts")).variances).toBeUndefined();
  });
});

test("matrices and vectors", async () => {
  const values = Float64Array.of(1, 2, 3, 4, 5, 6);
  expect(await read("root-objects.root:matrix")).toEqual({ kind: "table", shape: [2, 3], values });
  expect(await numbers("root-objects.root:symmetric")).toEqual([4, 1, 2, 1, 5, 3, 2, 3, 6]);
  expect(await numbers("root-objects.root:vector")).toEqual([1, 2, 3]);
});

test("a stored two-dimensional response has truth in rows, and its totals", async () => {
  const { shape, values, totals } = await read("root-objects.root:response");
  expect(shape).toEqual([4, 6]);
  expect([...values.subarray(0, 7)]).toEqual([9, 10, 11, 12, 13, 14, 17]);
  expect(totals.truth.axes[0].edges).toEqual([0, 1.5, 3]);
  expect([...totals.truth.values]).toEqual([5, 6, 9, 10]);
  expect(await read("root-objects.root:response/reco")).toEqual(totals.reco);
});

describe.each([
  "root-objects.root:events",
  "root-objects.root:unflushed",
  "root-lzma.root:events",
  "root-lz4.root:events",
  "root-zstd.root:events",
  "root-ntuple.root:events",
])("%s", (tree) => {
  test.each(
    Object.entries({
      x: (i) => i / 4,
      f: (i) => 0 - i,
      big: (i) => 0 - 5e9 * i,
      small: (i) => 60000 + i,
      odd: (i) => i % 2,
      triple: (i) => range(3, (k) => 3 * i + k),
      jets: (i) => range(i % 4, () => i),
      list: (i) => range(i % 4, () => i),
      "pair/a": (i) => i + 0.5,
      "pair/b": (i) => 0 - i,
      "candidate/mass": (i) => 2 * i,
      charge: (i) => (i % 3) - 1,
    }),
  )("branch %s", async (branch, entry) => {
    expect(await numbers(`${tree}/${branch}`)).toEqual(range(300, entry).flat());
  });
});

test.each(["zlib", "lzma", "lz4", "zstd"])("uproot's files with %s", async (codec) => {
  expect(await numbers(`uproot-${codec}.root:folder/plane`)).toEqual([1, 3, 5, 2, 4, 6]);
  expect(await numbers(`uproot-${codec}.root:ntuple/n`)).toEqual(range(500, (i) => (i % 7) - 3));
  expect(await numbers(`uproot-${codec}.root:events/x`)).toEqual(range(20_000, (i) => (i % 300) / 4));
});

test("one branch is read without the others' bytes", async () => {
  const bytes = bytesOf("root-lz4.root");
  let fetched = 0;
  const file = await openFile("a.root", {
    size: bytes.length,
    async read(start, length) {
      fetched += length;
      return bytes.subarray(start, start + length);
    },
  });
  fetched = 0;
  expect((await file.read("events/x")).values[299]).toBe(74.75);
  expect(fetched).toBeLessThan(bytes.length / 4);
});

test("the listing names what can be read", async () => {
  const file = await openFile("a.root", bytesOf("root-objects.root"));
  const entries = await file.list();
  expect(entries).toContainEqual({ name: "plane", type: "TH2F", shape: [3, 2], title: "Two axes", readable: true });
  expect(entries).toContainEqual({ name: "events/f", type: "float32", shape: [300], title: "f/F", readable: true });
  const unreadable = entries.filter(({ readable }) => !readable).map(({ name }) => name);
  expect(unreadable).toEqual(["profile", "events", "events/label", "unflushed", "unflushed/label"]);
});

test.each([
  ["unevn", /^root-objects.root:unevn: no such object; did you mean "uneven"\? Present: uneven, plane/],
  ["deep", /did you mean "outer\/inner\/deep"/],
  ["events/jet", /no such branch; did you mean "jets"/],
  ["events", /add a slash and the name of a branch/],
  ["events/label", /neither plain numbers/],
  ["profile", /a TProfile cannot be read/],
  ["buffered", /BufferEmpty/],
  ["", /name of the object to read/],
])("reading %j fails with its cause", async (name, message) => {
  await expect(read(`root-objects.root:${name}`)).rejects.toThrow(message);
});

describe("broken files", () => {
  // Unlike the copy in the built package, jsroot's source remarks on what it cannot follow.
  beforeAll(() => {
    for (const level of ["log", "warn", "error"]) vi.spyOn(console, level).mockReturnValue();
  });
  const bytes = bytesOf("root-objects.root");

  test.each([10, 200, 5000, bytes.length - 1])("cut after %d bytes", async (length) => {
    await expect(openFile("cut.root", bytes.subarray(0, length))).rejects.toThrow(/^cut.root: .*truncated/);
  });

  test("another kind of file", async () => {
    await expect(openFile("a.root", bytesOf("numpy-table.npy"))).rejects.toThrow("not a ROOT file");
  });

  test.each(["root-objects.root", "root-ntuple.root", "uproot-lzma.root"])(
    "%s with any bytes changed gives numbers or an InputError",
    async (name) => {
      const original = bytesOf(name);
      const change = fc.tuple(fc.nat(original.length - 1), fc.nat(255));
      await fc.assert(
        fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 4 }), async (changes) => {
          const changed = Uint8Array.from(original);
          for (const [at, byte] of changes) changed[at] = byte;
          const attempt = async () => (await openFile("a.root", changed)).read("events/x");
          const outcome = await attempt().catch((error) => error);
          expect(outcome.name ?? outcome.kind).toMatch(/^(InputError|events)$/);
        }),
        { seed: 1, numRuns: 40 },
      );
    },
  );

  test.each([
    ["zlib", "ZL\x08"],
    ["lz4", "L4\x01"],
  ])("a changed byte in a %s basket never changes a number silently", async (codec, mark) => {
    const original = bytesOf(`uproot-${codec}.root`);
    const clean = await read(`uproot-${codec}.root:events/x`);
    const block = original.indexOf(mark, original.lastIndexOf("TBasket"));
    const length = original.readUIntLE(block + 3, 3);
    await fc.assert(
      fc.asyncProperty(fc.nat(length), fc.integer({ min: 1, max: 255 }), async (at, flips) => {
        const changed = Uint8Array.from(original);
        changed[block + at] ^= flips;
        const outcome = await (await openFile("a.root", changed)).read("events/x").catch((error) => error);
        expect(
          outcome.name === "InputError" ||
            Buffer.from(outcome.values.buffer).equals(new Uint8Array(clean.values.buffer)),
        ).toBe(true);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
