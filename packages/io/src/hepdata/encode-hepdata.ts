import type { HepdataTable, Variable } from "./hepdata-table.js";

export interface HepdataEntry extends HepdataTable {
  /** At most 64 characters. */
  name: string;
  description: string;
  /** The name of the table's file, such as `spectrum.yaml`. */
  file: string;
  keywords?: { name: "cmenergies" | "observables" | "reactions" | "phrases"; values: (string | number)[] }[];
  /** Other files in the submission's folder that belong to this table. */
  resources?: { description: string; location: string }[];
}

/** The files of a HEPData submission, by name: `submission.yaml` and one for each table. */
export function encodeHepdata(comment: string, entries: readonly HepdataEntry[]): Record<string, string> {
  const documents = entries.map(({ name, description, file, keywords = [], resources }) =>
    block({ name, description, keywords, data_file: file, additional_resources: resources }),
  );
  const tables = entries.map(({ file, independent_variables, dependent_variables }) => [
    file,
    variableList("independent_variables", independent_variables) +
      variableList("dependent_variables", dependent_variables),
  ]);
  return { "submission.yaml": [block({ comment }), ...documents].join("---\n"), ...Object.fromEntries(tables) };
}

// The text is put together directly: a covariance has up to 200,000 nodes, which take a YAML library many seconds.

function variableList(key: string, variables: readonly Variable<object>[]): string {
  const items = variables.map(({ header, qualifiers, values }) => {
    const rows = values.map((value) => `\n  - ${flow(value)}`).join("") || " []";
    return `\n- header: ${flow(header)}${qualifiers ? `\n  qualifiers: ${flow(qualifiers)}` : ""}\n  values:${rows}`;
  });
  return `${key}:${items.join("") || " []"}\n`;
}

function members(mapping: object): string[] {
  return Object.entries(mapping).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${flow(value)}`));
}

function block(mapping: object): string {
  return `${members(mapping).join("\n")}\n`;
}

function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "object" && value !== null) return `{${members(value).join(", ")}}`;
  // HEPData reads YAML 1.1, in which 1e-7 is text and 1.0e-7 a number.
  if (typeof value === "number") return String(value).replace(/^(-?\d)e/, "$1.0e");
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g, escaped);
}
