import { batch, type Signal, signal } from "@preact/signals";
import type { Command, Fault, Job, Mapping, Settings } from "../job.js";
import { filesNamedIn } from "./data-files.js";
import { fieldName, listAt, type Path, valueAt, withValue } from "./documents.js";
import { plugins } from "./plugins.js";

/** One value that a control shows and changes. `field` is what errors call it. */
export interface Binding {
  field: string;
  value: unknown;
  set(value: unknown): void;
}

/** The analysis file that a page's form edits. Keys that the form has no control for are kept as they are. */
export class Draft {
  readonly document: Signal<Mapping> = signal({});
  readonly settings: Signal<Settings> = signal({});
  /** The example that the document began as, if any. */
  readonly example: Signal<string | undefined> = signal();
  /** What reading the inputs ahead of a run found wrong. */
  readonly checkFault: Signal<Fault | undefined> = signal();

  replace(document: Mapping, settings: Settings = {}, example?: string): void {
    batch(() => {
      this.document.value = document;
      this.settings.value = settings;
      this.example.value = example;
      this.checkFault.value = undefined;
    });
  }

  get(...path: Path): unknown {
    return valueAt(this.document.value, path);
  }

  list(...path: Path): unknown[] {
    return listAt(this.document.value, path);
  }

  set(path: Path, value: unknown): void {
    this.document.value = withValue(this.document.value, path, value) as Mapping;
  }

  /** Changes several keys of one mapping at once. */
  assign(path: Path, values: Mapping): void {
    batch(() => {
      for (const [key, value] of Object.entries(values)) this.set([...path, key], value);
    });
  }

  append(path: Path, item: unknown): void {
    this.set(path, [...this.list(...path), item]);
  }

  /** Removes a key, or an item of a list and with the last item the list. */
  remove(path: Path): void {
    const [parent, last] = [path.slice(0, -1), path.at(-1)];
    const rest = typeof last === "number" ? this.list(...parent).toSpliced(last, 1) : undefined;
    this.set(rest ? parent : path, rest?.length ? rest : undefined);
  }

  bind(...path: Path): Binding {
    return { field: fieldName(path), value: this.get(...path), set: (value) => this.set(path, value) };
  }

  bindSetting(name: keyof Settings): Binding {
    const set = (value: unknown): void => {
      this.settings.value = { ...this.settings.value, [name]: value };
    };
    return { field: name, value: this.settings.value[name], set };
  }

  job(command: Command, document: Mapping = this.document.value): Job {
    return { command, document, settings: this.settings.value, files: filesNamedIn(document), plugins: plugins.value };
  }
}
