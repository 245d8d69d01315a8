import { type BatchOptions, type Executor, inlineExecutor, type Task } from "@bayesfold/core";
import { Connection } from "../connection.js";

/** A helper must load and compile the kernels before it is of use, which takes a fraction of this. */
const WORTHWHILE_SECONDS = 0.5;
const MAX_HELPERS = 8;

/** Runs tasks on this worker until the work repays starting helpers, and from then on shares them out. */
export class HelperPool implements Executor {
  readonly concurrency: number = Math.min(navigator.hardwareConcurrency, MAX_HELPERS);
  private readonly helpers: Connection[] = [];
  private readonly started: number = performance.now();

  async run<Input, Output>(
    task: Task<Input, Output>,
    inputs: readonly Input[],
    options: BatchOptions<Output> = {},
  ): Promise<Output[]> {
    const threads = Math.min(this.concurrency, inputs.length);
    const seconds = Math.max(options.cost ?? 0, (performance.now() - this.started) / 1000);
    if (threads < 2 || seconds < WORTHWHILE_SECONDS) return inlineExecutor.run(task, inputs, options);

    while (this.helpers.length < threads) {
      this.helpers.push(new Connection(new Worker(self.location.href, { type: "module" })));
    }
    const outputs = new Array<Output>(inputs.length);
    const queue = inputs.entries();
    const drain = async (helper: Connection): Promise<void> => {
      for (const [index, input] of queue) {
        outputs[index] = (await helper.call((api) => api.runTask(task.name, input))) as Output;
        options.onResult?.(outputs[index], index);
      }
    };
    await Promise.all(this.helpers.map(drain));
    return outputs;
  }

  close(): void {
    for (const helper of this.helpers.splice(0)) helper.close();
  }
}
