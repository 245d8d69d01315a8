import { type ComponentChildren, type Context, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Fault } from "../job.js";
import type { Page } from "../state/page.js";

export const PageContext: Context<Page | undefined> = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}

/** The page's fault if it lies in `field` or, unless `exactly`, anywhere within it. */
export function useFault(field: string, exactly: boolean = false): Fault | undefined {
  const fault = usePage().fault.value;
  const rest = fault?.field?.startsWith(field) ? fault.field.slice(field.length) : undefined;
  return rest === "" || (!exactly && rest && /^[.[]/.test(rest)) ? fault : undefined;
}

/** A choice that is still to be made is the user's next step, and no mistake. */
export function isGap({ reason }: Fault): boolean {
  return reason.startsWith("is missing");
}

/** The attributes that tie a control to the note under it. */
export function describedBy(
  id: string,
  fault: Fault | undefined,
): { "aria-invalid"?: true; "aria-describedby": string } {
  return { "aria-invalid": fault && true, "aria-describedby": id };
}

interface NoteProps {
  id?: string;
  field: string;
  fault?: Fault;
  hint?: string;
}

/** The text under a control: what is wrong with it, or else a hint. */
export function Note({ id, field, fault, hint }: NoteProps): VNode | null {
  if (!fault && !hint) return null;
  // The control stands for its own part of the path.
  const inner = fault?.field?.slice(field.length).replace(/^\./, "");
  const problem = inner ? `${inner}: ${fault?.reason}` : fault?.reason;
  return (
    <p id={id} class={fault ? (isGap(fault) ? "gap" : "fault") : "hint"}>
      {problem?.replace(/^is missing/, "Needed") ?? hint}
    </p>
  );
}

/** A fault of a group of controls as a whole or, if `within`, of any part of it. That part is then named. */
export function GroupFault({ field, within }: { field: string; within?: boolean }): VNode {
  return <Note field={within ? "" : field} fault={useFault(field, !within)} />;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="group" tabIndex={-1}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
