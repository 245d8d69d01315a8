import type { VNode } from "preact";

/** HTML or SVG from @bayesfold/plots, which escapes all of the user's text. Nothing else may be passed. */
export function Markup({ html, class: className }: { html: string; class?: string }): VNode {
  return <div class={className} dangerouslySetInnerHTML={{ __html: html }} />;
}
