import { Connection } from "../connection.js";

export function startWorker(): Connection {
  return new Connection(new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" }));
}

let started: Connection | undefined;

/** The worker that reads files for the forms. Runs have workers of their own. */
export function reader(): Connection {
  started ??= startWorker();
  return started;
}
