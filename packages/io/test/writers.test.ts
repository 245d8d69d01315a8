import { expect, test } from "vitest";
import { encodeCsv, encodeLatex, encodeNpy, encodeNpz, openFile } from "../src/index.js";

test("an npy file follows numpy's format", () => {
  const bytes = Buffer.from(encodeNpy({ values: [1.5, -2], shape: [2] }));
  const header = "{'descr': '<f8', 'fortran_order': False, 'shape': (2,)}".padEnd(117);
  expect(bytes.toString("latin1", 0, 128)).toBe(`\x93NUMPY\x01\x00\x76\x00${header}\n`);
  expect([bytes.readDoubleLE(128), bytes.readDoubleLE(136), bytes.length]).toEqual([1.5, -2, 144]);
});

test("an npz file reads back", async () => {
  const truth = { values: Float64Array.of(1, 2, Number.NaN, 4, 5, 6), shape: [1, 2, 3] };
  const file = await openFile("a.npz", await encodeNpz({ truth, "signal.µ": { values: [7], shape: [1] } }));
  expect(await file.read("truth")).toMatchObject(truth);
  expect([...(await file.read("signal.µ")).values]).toEqual([7]);
});

test("CSV keeps digits and signs, and text stays text", async () => {
  const rows = [
    ["=1+1", "@a", "-b", " +c\nd", 'say "x", y', "a;=1", "#1"],
    [-0.1 - 0.2, 1e-30, null, Number.NaN, true],
  ];
  expect(await encodeCsv(rows)).toBe(
    `"'=1+1","'@a","'-b","' +c\nd","say ""x"", y","a;=1","#1"\n-0.30000000000000004,1e-30,nan,nan,true\n`,
  );
});

test("LaTeX rounds to errors, and text stays text", () => {
  const latex = encodeLatex({
    caption: "50% of\n\n\\input{x} & η",
    header: ["a_b", "x"],
    rows: [
      ["[#1]", { value: 843.3, error: 140.1 }],
      ["~^$<", { value: 1.2341e-8, error: 5e-10 }],
      [null, 2.6e-5],
    ],
  });
  expect(latex).toContain(String.raw`\caption{50\% of \textbackslash{}input\{x\} \& $\eta$}`);
  expect(
    latex
      .split("\n")
      .filter((line) => line.endsWith("\\\\"))
      .map((line) => line.trim()),
  ).toEqual([
    String.raw`a\_b & x \\`,
    String.raw`{[}\#1] & $840 \pm 140$ \\`,
    String.raw`\textasciitilde{}\textasciicircum{}\$$<$ & $(1.234 \pm 0.050) \times 10^{-8}$ \\`,
    String.raw`--- & $2.6 \times 10^{-5}$ \\`,
  ]);
});
