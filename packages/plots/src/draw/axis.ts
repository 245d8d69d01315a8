import { extent, pairs, range, tickStep, ticks } from "d3-array";
import { format, precisionFixed } from "d3-format";
import { SMALL_FONT_SIZE, textWidth } from "./text.js";

export type Range = readonly [number, number];

export interface Axis {
  title?: string;
  range: Range;
  log?: boolean;
  /** On a logarithmic axis, sets 0 a little below the low end, as tau needs. */
  withZero?: boolean;
  /** Ticks at whole numbers only. */
  integer?: boolean;
  /** Replaces the automatic ticks. */
  ticks?: Tick[];
}

/** A tick without a label is a minor one. */
export interface Tick {
  value: number;
  label: string;
}

/** Value to pixel. Values beyond the range land on its end, so nothing is ever drawn outside a frame. */
export type Scale = (value: number) => number;

/** The range of the finite values, with a margin at each end. Never empty, and positive if `log`. */
export function rangeOf(values: Iterable<number | null>, log: boolean = false, margin: number = 0.06): Range {
  const [low, high] = extent(values, (value) => {
    const position = value === null ? Number.NaN : log ? Math.log(value) : value;
    return Number.isFinite(position) ? position : undefined;
  });
  if (low === undefined) return log ? [0.1, 10] : [0, 1];
  const size = log ? 1 : Math.max(Math.abs(low), Math.abs(high)) || 1;
  const pad = high - low > 1e-12 * size ? margin * (high - low) : 0.1 * size;
  return log ? [Math.exp(low - pad), Math.exp(high + pad)] : [low - pad, high + pad];
}

/** Whether a logarithmic axis suits the values: none is negative, and a linear one would hide the small ones. */
export function spansDecades(values: readonly (number | null)[], factor: number = 200): boolean {
  const [low, high] = extent(values, (value) => value || undefined);
  return low !== undefined && low > 0 && high > factor * low;
}

export function scaleOf({ range: [low, high], log, withZero }: Axis, from: number, to: number): Scale {
  const zero = withZero ? low * (low / high) ** 0.12 : low;
  const start = withZero ? zero * (low / high) ** 0.04 : low;
  const position = log ? Math.log : Number;
  const origin = position(start);
  const slope = (to - from) / (position(high) - origin);
  return (value) => from + slope * (position(Math.min(high, Math.max(zero, value))) - origin);
}

function powerOfTen(label: string): string {
  return label.replace(/^(.*)e\+?(-?\d+)$/, (_, mantissa: string, exponent: string) => {
    return `${mantissa === "1" ? "" : `${mantissa}×`}10^{${exponent.replace("-", "−")}}`;
  });
}

function linearTicks({ range: [low, high], integer }: Axis, count: number): Tick[] {
  const values = ticks(low, high, count);
  const size = Math.max(Math.abs(low), Math.abs(high));
  const scientific = (size >= 1e6 || size < 1e-3) && high - low > 1e-2 * size;
  const plain = format(`.${precisionFixed(tickStep(low, high, count))}f`);
  return values
    .filter((value) => !integer || Number.isInteger(value))
    .map((value) => {
      if (value === 0 || integer) return { value, label: format("d")(value) };
      return { value, label: scientific ? powerOfTen(format(".4~e")(value)) : plain(value) };
    });
}

function logTicks(axis: Axis, count: number): Tick[] {
  const [low, high] = axis.range;
  const decades = Math.log10(high / low);
  if (decades < 0.8) return linearTicks(axis, count);
  const stride = Math.ceil(decades / (1.6 * count));
  const labelled = decades < 3 && count >= 2 * decades ? [1, 2, 5] : [1];
  const plain = low > 1e-3 && high < 1e4;
  return range(Math.floor(Math.log10(low)), Math.log10(high) + 1e-9)
    .flatMap((exponent) =>
      range(1, decades > 2 * count ? 2 : 10).map((digit) => {
        const value = Number(`${digit}e${exponent}`);
        const label = plain ? String(value) : powerOfTen(`${digit}e${exponent}`);
        return { value, label: labelled.includes(digit) && exponent % stride === 0 ? label : "" };
      }),
    )
    .filter(({ value }) => value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9));
}

/** Ticks whose labels do not touch along `length` pixels. `sideBySide` labels need their width, others their height. */
export function ticksOf(axis: Axis, length: number, sideBySide: boolean): Tick[] {
  const scale = scaleOf(axis, 0, length);
  const room = ({ label }: Tick): number => (sideBySide ? textWidth(label, SMALL_FONT_SIZE) + 10 : 15);
  const apart = (a: Tick, b: Tick): boolean => scale(b.value) - scale(a.value) >= (room(a) + room(b)) / 2;
  const automatic = (count: number): Tick[] => (axis.log ? logTicks(axis, count) : linearTicks(axis, count));
  let count = Math.max(2, Math.round(length / (sideBySide ? 70 : 42)));
  while (count < 8 && automatic(count).filter(({ label }) => label).length < 2) count++;
  const all = axis.ticks ?? [...(axis.withZero ? [{ value: 0, label: "0" }] : []), ...automatic(count)];
  const labelled = all.filter(({ label }) => label);
  for (let stride = 1; ; stride++) {
    const kept = new Set(labelled.filter((_, index) => index % stride === 0));
    if (pairs(kept, apart).every(Boolean)) return all.map((tick) => (kept.has(tick) ? tick : { ...tick, label: "" }));
  }
}
