import type { Job, Mapping } from "../job.js";

export const ANALYSIS_NAME = "analysis.yaml";

/** An analysis as YAML, with each list of numbers in brackets. */
export async function analysisText(document: Mapping, comment?: string): Promise<string> {
  const { Document, isScalar, visit } = await import("yaml");
  const yaml = new Document(document, { aliasDuplicateObjects: false });
  visit(yaml, {
    Seq(_, list): void {
      list.flow = list.items.every(isScalar);
    },
  });
  yaml.commentBefore = comment?.replace(/^/gm, " ") ?? null;
  return yaml.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function shellWord(word: string): string {
  return /^[\w./+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that gives a job's result from its analysis file. */
export function commandLine({ command, settings, plugins }: Job): string {
  const flags = Object.entries(settings).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, `${value}`],
  );
  const modules = plugins.flatMap(({ name }) => ["--plugin", `./${name}`]);
  return ["bayesfold", command, ANALYSIS_NAME, ...flags, ...modules].map(shellWord).join(" ");
}
