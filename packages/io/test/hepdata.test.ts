import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { encodeHepdata } from "../src/index.js";
import { openText, range } from "./fixtures.js";

const variable = (name, values, rest) => ({ header: { name }, values, ...rest });
const plain = (values) => values.map((value) => ({ value }));
const read = async (independent_variables, dependent_variables, name) =>
  (await openText("t.yaml", JSON.stringify({ independent_variables, dependent_variables }))).read(name);
const withErrors = (...rows) =>
  read(
    [],
    [
      variable(
        "n",
        rows.map(([value, ...errors]) => ({ value, errors })),
      ),
    ],
  );

const SPECTRUM = String.raw`
independent_variables:
- header: {name: $p_T$, units: GeV}
  values: [{low: 0, high: 1}, {low: '1', high: 2.5}]
dependent_variables:
- header: {name: $\nu_e$ Data}
  values: [{value: 5}, {value: '1e3'}]
- header: {name: Background}
  values: [{value: 1}, {value: 2}]
- header: {name: Signal+Background}
  values: [{value: 4}, {value: '-'}]
`;

test("a variable is found by its name, a piece of it, or its place", async () => {
  const file = await openText("t.yaml", SPECTRUM);
  expect(await file.read("data")).toMatchObject({
    values: Float64Array.of(5, 1000),
    axes: [{ edges: [0, 1, 2.5], title: "$p_T$", unit: "GeV" }],
  });
  expect([...(await file.read("Background")).values]).toEqual([1, 2]);
  expect([...(await file.read("column2")).values]).toEqual([1, 2]);
  await expect(file.read("ground")).rejects.toThrow("several variables match");
  await expect(file.read("signal")).rejects.toThrow('row 2: "-" is not a number');
  await expect(file.read()).rejects.toThrow("Present: $\\nu_e$ Data, Background");
  expect((await file.list()).map(({ shape }) => shape)).toEqual([[2], [2], [2]]);
});

test("qualifiers tell variables of one name apart", async () => {
  const named = (value, count) => variable("Events", plain([count]), { qualifiers: [{ name: "sample", value }] });
  expect([...(await read([], [named("data", 3), named("top", 7)], "top")).values]).toEqual([7]);
});

test("a matrix has its first variable along x, in whatever order the rows come", async () => {
  const cells = range(6, (k) => ({ x: k % 3, y: Math.floor(k / 3), value: k }));
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(cells, { minLength: 6 }), async (rows) => {
      const x = variable("x", plain(rows.map((row) => 5 * row.x)));
      const y = variable(
        "y",
        rows.map((row) => ({ low: row.y, high: row.y + 1 })),
      );
      const { shape, values, axes } = await read([x, y], [variable("n", plain(rows.map((row) => row.value)))]);
      expect([shape, [...values], axes[0].edges, axes[1].edges]).toEqual([[2, 3], range(6), undefined, [0, 1, 2]]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("gaps between bins and missing cells are refused", async () => {
  const counts = [variable("n", plain([1, 2]))];
  const ranges = [0, 2].map((low) => ({ low, high: low + 1 }));
  await expect(read([variable("x", ranges)], counts)).rejects.toThrow('row 1: "x" ends at 1');
  await expect(read([variable("x", plain([0, 1])), variable("y", plain([0, 1]))], counts)).rejects.toThrow("2 x 2");
});

test("statistical errors become variances, and the others are named", async () => {
  const stat = { label: "stat", asymerror: { minus: -2, plus: 4 } };
  const { variances, warnings } = await withErrors([
    50,
    stat,
    { label: "MC stat", symerror: "8%" },
    { label: "lumi", symerror: 9 },
  ]);
  expect([...variances]).toEqual([25]);
  expect(warnings[0].message).toContain("lumi");
  expect([...(await withErrors([2.5, { symerror: 3 }, { symerror: 4 }])).variances]).toEqual([25]);
});

test("Poisson intervals leave counts as counts; other errors on integers do not", async () => {
  const interval = (minus, plus) => ({ asymerror: { minus, plus } });
  const garwood = await withErrors([0, interval(0, 1.84)], [1, interval(-0.83, 2.3)], [10, interval(-3.11, 4.27)]);
  expect(garwood.variances).toBeUndefined();
  expect((await withErrors([100, { symerror: 10 }], [5, { symerror: 2.2 }])).variances).toBeUndefined();
  expect([...(await withErrors([100, { symerror: 13 }])).variances]).toEqual([169]);
});

test("counts whose errors are a few per cent above Poisson keep them", async () => {
  expect([...(await withErrors([10000, { symerror: 104 }])).variances]).toEqual([104 ** 2]);
});

test("any document gives finite numbers or an InputError", async () => {
  const junk = fc.oneof(fc.nat(3), fc.jsonValue({ maxDepth: 1 }));
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const error = fc.oneof(junk, some({ symerror: junk, asymerror: junk, label: junk }));
  const row = fc.oneof(
    some({ value: junk, low: junk, high: junk }),
    fc.record({ value: fc.nat(), errors: fc.oneof(junk, fc.array(error, { maxLength: 2 })) }),
  );
  const variables = fc.array(
    fc.record({ header: some({ name: junk, units: junk }), qualifiers: junk, values: fc.array(row, { maxLength: 2 }) }),
    { maxLength: 2 },
  );
  await fc.assert(
    fc.asyncProperty(variables, variables, async (independent, dependent) => {
      const outcome = await read(independent, dependent, "column1").catch((fault) => fault);
      if (outcome instanceof Error) expect(outcome.name).toBe("InputError");
      else expect([...outcome.values, ...(outcome.variances ?? [])].every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a written submission keeps any text and number under YAML 1.1", () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0);
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.array(number), (text, values) => {
      const table = { independent_variables: [], dependent_variables: [variable(text, plain(values))] };
      const files = encodeHepdata(text, [{ ...table, name: "n", description: text, file: "t.yaml" }]);
      expect(parse(files["t.yaml"], { version: "1.1" })).toEqual(table);
      expect(files["t.yaml"]).not.toMatch(/value: -?\de/);
      expect(parseAllDocuments(files["submission.yaml"]).map((document) => document.toJS())).toEqual([
        { comment: text },
        { name: "n", description: text, keywords: [], data_file: "t.yaml" },
      ]);
    }),
    { seed: 1 },
  );
});
