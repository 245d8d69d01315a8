import { type Remote, wrap } from "comlink";
import type { WorkerApi } from "./worker/main.js";

/** A worker and the calls to it. A call fails, and does not hang, if the worker cannot start or dies. */
export class Connection {
  private readonly remote: Remote<WorkerApi>;
  private readonly waiting: Set<(error: Error) => void> = new Set();
  private failure?: Error;

  constructor(private readonly worker: Worker) {
    this.remote = wrap(worker);
    worker.addEventListener("error", ({ message }: ErrorEvent) => {
      this.failure = new Error(message ?? "a worker could not start; is the dashboard still being served?");
      for (const reject of this.waiting) reject(this.failure);
    });
  }

  call<T>(ask: (api: Remote<WorkerApi>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.add(reject);
      ask(this.remote)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Stops the worker and those it started at once, whatever they are doing. Open calls never return. */
  close(): void {
    this.worker.terminate();
  }
}
