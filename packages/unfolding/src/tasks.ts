import type { AnyTask } from "@bayesfold/core";
import { chainTask } from "./sample-posterior.js";
import { toyTask } from "./toys/unfold-toy.js";

/** What a worker must be able to run for this package. */
export const unfoldingTasks: readonly AnyTask[] = [chainTask, toyTask];
