import { availableParallelism } from "node:os";
import { type BatchOptions, type Executor, inlineExecutor, type Task } from "@bayesfold/core";
import type { WorkerTeam } from "./worker-team.js";

/** A worker takes about 0.1 s to start and to compile the kernels, so it pays only on several times that. */
const WORTHWHILE_SECONDS = 0.4;

/** Runs tasks on the main thread, and on workers as well once the work in sight or already done repays them. */
export class WorkerPool implements Executor {
  private team?: Promise<WorkerTeam>;
  private inlineSeconds: number = 0;

  constructor(readonly concurrency: number = availableParallelism()) {}

  async run<Input, Output>(
    task: Task<Input, Output>,
    inputs: readonly Input[],
    options: BatchOptions<Output> = {},
  ): Promise<Output[]> {
    const threads = Math.min(this.concurrency, inputs.length);
    if (threads > 1 && (this.team || Math.max(options.cost ?? 0, this.inlineSeconds) > WORTHWHILE_SECONDS)) {
      this.team ??= import("./worker-team.js").then(({ WorkerTeam }) => new WorkerTeam());
      return (await this.team).run(task, inputs, threads - 1, options);
    }
    const start = Date.now();
    const outputs = await inlineExecutor.run(task, inputs, options);
    this.inlineSeconds += (Date.now() - start) / 1000;
    return outputs;
  }

  close(): void {
    this.team?.then((team) => team.close());
  }
}
