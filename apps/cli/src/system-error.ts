import { getSystemErrorMap } from "node:util";
import { InputError } from "@bayesfold/core";

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** A failed system call in plain words, such as `cannot read a.root: no such file or directory`. */
export function systemError(action: string, error: unknown): InputError {
  const { errno, message } = error as NodeJS.ErrnoException;
  return new InputError(`${action}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`);
}
