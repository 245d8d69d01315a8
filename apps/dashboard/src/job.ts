export type Mapping = Record<string, unknown>;

/** The commands of `bayesfold` that the dashboard runs. */
export type Command = "unfold" | "scan" | "compare";

/** A plugin module as it was when the user loaded it. */
export interface PluginFile {
  name: string;
  /** A `blob:` address, which workers can import. */
  url: string;
}

/** An analysis and all that it reads. */
export interface Inputs {
  /** An analysis file that has yet to be validated. */
  document: Mapping;
  files: File[];
  plugins: PluginFile[];
}

/** What the command line takes as flags of the same names. */
export interface Settings {
  seed?: number;
  ess?: number;
  precision?: number;
}

/** Everything that decides a result. */
export interface Job extends Inputs {
  command: Command;
  settings: Settings;
}

/** An error as the page shows it. `field` is the path of the value at fault, if there is one. */
export interface Fault {
  message: string;
  reason: string;
  field?: string;
}

export function faultOf(error: unknown): Fault {
  const { message = String(error), reason = message, field } = Object(error) as Partial<Fault>;
  return { message, reason, field };
}

/** A browser knows a file by its name alone, so that is what the paths in an analysis file are matched by. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
