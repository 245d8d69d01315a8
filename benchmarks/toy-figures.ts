import type { ToyEstimate } from "@bayesfold/unfolding";

export function decimal({ value, error }: ToyEstimate, digits: number = 2): string {
  return `${value.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

export function percent({ value, error }: ToyEstimate): string {
  return decimal({ value: 100 * value, error: 100 * error }, 1);
}
