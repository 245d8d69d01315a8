import type { Progress } from "@bayesfold/core";
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Connection } from "../connection.js";
import { type Fault, faultOf, type Job } from "../job.js";
import type { Outline } from "../worker/outline.js";
import { isSame } from "./documents.js";
import { startWorker } from "./workers.js";

/** A result, and the worker that holds it. */
export interface Finished {
  job: Job;
  worker: Connection;
  outline: Outline;
  /** The name of the file that it was read from, if it was not computed here. */
  storedAs?: string;
}

/**
 * The runs of one command. Every result and fault is kept with the job that led to it, and is offered only while the
 * form still describes that job.
 */
export class Run {
  readonly progress: Signal<Progress> = signal({ stage: "", fraction: 0 });
  /** Whether the last run was stopped before it finished. */
  readonly wasStopped: Signal<boolean> = signal(false);
  private readonly running: Signal<{ job: Job; worker: Connection } | undefined> = signal();
  private readonly finished: Signal<Finished | undefined> = signal();
  private readonly failed: Signal<{ job: Job; fault: Fault } | undefined> = signal();

  readonly job: ReadonlySignal<Job>;
  readonly isRunning: ReadonlySignal<boolean> = computed(() => this.running.value !== undefined);
  /** The result of the inputs as they stand. */
  readonly current: ReadonlySignal<Finished | undefined> = computed(() => this.ifCurrent(this.finished.value));
  readonly isOutdated: ReadonlySignal<boolean> = computed(() => !!this.finished.value && !this.current.value);
  readonly fault: ReadonlySignal<Fault | undefined> = computed(() => {
    const failed = this.failed.value;
    return failed && isSame(failed.job, this.job.value) ? failed.fault : undefined;
  });

  /** `costly` is the part of a job that takes a new run when it changes. */
  constructor(
    describe: () => Job,
    private readonly costly: (job: Job) => unknown = (job) => job,
  ) {
    this.job = computed(describe);
    effect(() => {
      if (this.running.value && !this.ifCurrent(this.running.value)) this.cancel();
    });
  }

  /** Resolves when the run has ended by itself, and never if it is cancelled. */
  async start(): Promise<void> {
    const job = this.job.value;
    const worker = startWorker();
    batch(() => {
      this.cancel();
      this.running.value = { job, worker };
      this.progress.value = { stage: "reading the inputs", fraction: 0 };
      this.failed.value = undefined;
      this.wasStopped.value = false;
    });
    const onProgress = proxy((progress: Progress): void => {
      if (this.running.value?.worker === worker) this.progress.value = progress;
    });
    try {
      this.show({ job, worker, outline: await worker.call((api) => api.compute(job, onProgress)) });
    } catch (error) {
      worker.close();
      this.failed.value = { job, fault: faultOf(error) };
    }
    if (this.running.value?.worker === worker) this.running.value = undefined;
  }

  cancel(): void {
    if (!this.running.value) return;
    this.running.value.worker.close();
    this.running.value = undefined;
    this.wasStopped.value = true;
  }

  show(finished: Finished): void {
    const earlier = this.finished.value?.worker;
    if (earlier !== finished.worker) earlier?.close();
    this.finished.value = finished;
  }

  fail(job: Job, error: unknown): void {
    this.failed.value = { job, fault: faultOf(error) };
  }

  /** Forgets everything, for a new analysis. */
  reset(): void {
    this.cancel();
    this.finished.value?.worker.close();
    this.finished.value = undefined;
    this.failed.value = undefined;
    this.wasStopped.value = false;
  }

  private ifCurrent<T extends { job: Job }>(outcome: T | undefined): T | undefined {
    return outcome && isSame(this.costly(outcome.job), this.costly(this.job.value)) ? outcome : undefined;
  }
}
