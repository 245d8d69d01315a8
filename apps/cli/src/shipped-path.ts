import { join } from "node:path";

/** A file or folder that the build puts beside the command, whose bundle is CommonJS. */
export function shippedPath(...parts: string[]): string {
  return join(__dirname, ...parts);
}
