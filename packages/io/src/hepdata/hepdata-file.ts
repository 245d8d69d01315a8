import { InputError } from "@bayesfold/core";
import type { DataFile, FileContent, NumericArray } from "../data-file.js";
import { readText } from "../file-content.js";
import { FILE_LIMITS } from "../limits.js";
import { missingObject } from "../missing-object.js";
import { parseYaml } from "../yaml.js";
import { gridOf } from "./grid.js";
import {
  asHepdataTable,
  type HepdataTable,
  isRecord,
  type Measurement,
  toNumber,
  type Variable,
} from "./hepdata-table.js";
import { variancesOf } from "./variances.js";

export async function openHepdata(content: FileContent): Promise<DataFile> {
  const text = await readText(content, FILE_LIMITS.yamlBytes);
  if (/^data_file:/m.test(text))
    throw new InputError("this only describes a HEPData record; use one of its data files");
  const table = asHepdataTable(parseYaml(text));
  const variables = table.dependent_variables;
  const names = uniqueNames(variables);
  return {
    list: async () =>
      variables.map(({ header, values }, k) => ({
        name: names[k],
        type: "HEPData",
        shape: gridOf(table.independent_variables, values.length).sizes,
        title: String(header.units ?? ""),
        readable: true,
      })),
    async read(object) {
      const index = findVariable(names, object);
      return { ...readVariable(table, variables[index]), title: names[index] };
    },
  };
}

/** Variables often share a header and differ in their qualifiers, which then join the name. */
function uniqueNames(variables: readonly Variable<Measurement>[]): string[] {
  const headers = variables.map(({ header }) => String(header.name));
  return variables.map(({ qualifiers }, k) => {
    const isShared = headers.indexOf(headers[k]) !== headers.lastIndexOf(headers[k]);
    const details = isShared && Array.isArray(qualifiers) ? qualifiers.filter(isRecord).map(({ value }) => value) : [];
    return [headers[k], ...details].join(" ");
  });
}

/** Names are long and full of LaTeX, so `column2` or any piece that only one name contains will do. */
function findVariable(names: readonly string[], wanted: string | undefined): number {
  const where = (test: (name: string, k: number) => boolean): number[] =>
    names.flatMap((n, k) => (test(n, k) ? k : []));
  const piece = wanted?.toLowerCase() ?? "";
  const exact = where((name, k) => name === wanted || piece === `column${k + 1}`);
  const matches = exact.length > 0 ? exact : where((name) => name.toLowerCase().includes(piece));
  if (matches.length === 1) return matches[0];
  if (matches.length === 0 || wanted === undefined) throw missingObject("variable", wanted, names);
  throw new InputError(`several variables match: ${matches.map((k) => `${names[k]} (column${k + 1})`).join(", ")}`);
}

function readVariable(table: HepdataTable, { values: rows }: Variable<Measurement>): NumericArray {
  if (rows.length === 0) throw new InputError("the variable has no values");
  const { axes, sizes, cells } = gridOf(table.independent_variables, rows.length);
  const byRow = Float64Array.from(rows, ({ value }, row) => toNumber(value, row));
  const { variances, warnings } = variancesOf(rows, byRow);
  const byCell = (numbers: Float64Array): Float64Array => {
    const placed = new Float64Array(numbers.length);
    for (const [row, cell] of cells.entries()) placed[cell] = numbers[row];
    return placed;
  };
  return {
    kind: "histogram",
    shape: sizes.toReversed(),
    values: byCell(byRow),
    ...(variances && { variances: byCell(variances) }),
    axes,
    ...(warnings && { warnings }),
  };
}
