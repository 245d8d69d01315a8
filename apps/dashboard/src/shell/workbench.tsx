import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PageContext } from "../form/field.js";
import { fileFaults } from "../state/add-files.js";
import type { Page } from "../state/page.js";
import { FilesSection } from "./files-section.js";

export const FORM_ID = "inputs";

interface WorkbenchProps {
  page: Page;
  form: ComponentChildren;
  children: ComponentChildren;
}

/** A page's inputs beside its result. On a narrow screen the inputs fold away while there is nothing to do in them. */
export function Workbench({ page, form, children }: WorkbenchProps): VNode {
  const [wish, setWish] = useState<boolean>();
  const needsInputs = !page.parts.isFilledIn() || !!page.fault.value || fileFaults.value.length > 0;
  const isOpen = wish ?? needsInputs;
  const element = useRef<HTMLFormElement>(null);
  const faultText = page.fault.value?.message ?? fileFaults.value[0];
  // A new fault is brought into view, unless the user is at work elsewhere in the form.
  useEffect(() => {
    if (!faultText || element.current?.contains(document.activeElement)) return;
    element.current?.querySelector(".fault, .gap")?.scrollIntoView({ block: "center" });
  }, [faultText]);
  const submit = (event: Event): void => {
    event.preventDefault();
    setWish(undefined);
    page.shown.value.start();
  };
  return (
    <PageContext.Provider value={page}>
      <main class={`workbench ${page.parts.kind}`}>
        <button
          type="button"
          class="fold"
          aria-expanded={isOpen}
          aria-controls={FORM_ID}
          onClick={() => setWish(!isOpen)}
        >
          Inputs
        </button>
        <form
          ref={element}
          id={FORM_ID}
          class={isOpen ? "inputs open" : "inputs"}
          aria-label="Inputs"
          noValidate
          onSubmit={submit}
          onFocusIn={() => setWish(true)}
        >
          <FilesSection />
          {form}
        </form>
        <section id="results" class="results" aria-label="Result" tabIndex={-1}>
          {children}
        </section>
      </main>
    </PageContext.Provider>
  );
}
