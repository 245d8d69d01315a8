import type { Warning } from "@bayesfold/core";

export { formatTable } from "@bayesfold/core";

const LINE_WIDTH = 100;

/** Breaks a sentence into lines, the later ones indented to hang under the text after `label`. */
export function formatParagraph(text: string, label: string = ""): string {
  const lines = text.match(new RegExp(`\\S(.{0,${LINE_WIDTH - label.length - 1}}(?=\\s|$)|\\S*)`, "g")) ?? [];
  return label + lines.join(`\n${" ".repeat(label.length)}`);
}

export function formatWarnings(warnings: readonly Warning[]): string {
  return warnings.map(({ message }) => formatParagraph(message, "WARNING: ")).join("\n");
}

/** Joins the parts of a printout with blank lines, skipping empty ones. */
export function joinSections(sections: readonly (string | undefined | false)[]): string {
  return sections.filter(Boolean).join("\n\n");
}
