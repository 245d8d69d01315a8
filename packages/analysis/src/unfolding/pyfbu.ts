import { InputError } from "@bayesfold/core";
import validate from "#validators/pyfbu";
import { checkDocument } from "../schema/check-document.js";
import type { NumbersInput, TableInput, UnfoldingFile } from "./file.js";

/** The attributes of a PyFBU object that bear on the posterior. */
interface PyFbuConfiguration {
  name?: string;
  data: NumbersInput;
  response: TableInput;
  lower: NumbersInput;
  upper: NumbersInput;
  background?: Record<string, NumbersInput>;
  backgroundsyst?: Record<string, number>;
  objsyst?: { signal?: Record<string, NumbersInput>; background?: Record<string, Record<string, NumbersInput>> };
}

export async function fromPyFbu(document: unknown): Promise<UnfoldingFile> {
  const configuration = await checkDocument<PyFbuConfiguration>(validate, document);
  const { name, data, response, lower, upper, background = {}, backgroundsyst = {}, objsyst = {} } = configuration;
  const { signal = {}, background: backgroundShifts = {} } = objsyst;
  requireKeys(backgroundsyst, background, "background", "");
  // PyFBU leaves these out without a word, so the configuration has two readings.
  requireKeys(
    background,
    backgroundsyst,
    "backgroundsyst",
    ", so PyFBU would ignore that background; give 0 to fix it",
  );
  requireKeys(
    backgroundShifts,
    signal,
    "objsyst.signal",
    ", so PyFBU would ignore that systematic; give zeros to keep it",
  );
  return {
    title: name || undefined,
    data,
    dataErrors: "poisson",
    response: { probabilities: response, truthAxis: "rows" },
    bounds: { lower, upper },
    backgrounds: Object.entries(backgroundsyst).map(([name, error]) => ({
      name,
      counts: background[name],
      ...(error < 0 ? { free: true } : { normUncertainty: error }),
    })),
    systematics: Object.entries(signal).map(([name, shifts]) => ({
      name,
      signal: shifts,
      backgrounds: backgroundShifts[name],
    })),
    simulationErrors: false,
  };
}

function requireKeys(source: object, target: object, field: string, consequence: string): void {
  const missing = Object.keys(source).find((key) => !Object.hasOwn(target, key));
  if (missing !== undefined) throw new InputError(`is missing${consequence}`, `${field}.${missing}`);
}
