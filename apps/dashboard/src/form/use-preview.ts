import { type Answer, useAnswer } from "../hooks/use-answer.js";
import { filesNamedIn } from "../state/data-files.js";
import { reader } from "../state/workers.js";
import type { Preview, PreviewRequest, SourceRole } from "../worker/previews.js";

/** A picture of a source, or of a matrix written in the analysis file. Nothing, for anything else. */
export function usePreview(source: unknown, role: SourceRole, width: number, truthAxis?: unknown): Answer<Preview> {
  const isDrawable = typeof source === "string" || (Array.isArray(source) && Array.isArray(source[0]));
  const request: PreviewRequest | undefined = isDrawable
    ? { source, role, width, truthAxis, files: filesNamedIn(source) }
    : undefined;
  return useAnswer(request, (question) => reader().call((api) => api.previewSource(question)));
}
