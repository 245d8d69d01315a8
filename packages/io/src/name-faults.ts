import { InputError, isInputError } from "@bayesfold/core";

/** Runs `work` and puts the name of the file or object in front of any complaint about it. */
export async function nameFaults<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
  }
}
