/** When one caller makes its calls. */
export interface Pattern {
  description: string;
  /** In milliseconds from the top of a minute, in order. */
  calls: number[];
  fromSecond: number;
  toSecond: number;
  /** The width of a bar. */
  binMs: number;
}

const evenly = (count: number, fromMs: number, overMs: number): number[] =>
  Array.from({ length: count }, (_, index) => fromMs + Math.floor((index * overMs) / count));

/** The traffic on offer, by name. */
export const PATTERNS = {
  'Window edge': {
    description: '100 calls in the last second of a minute, and 100 in the first of the next.',
    calls: evenly(200, 59_000, 2000),
    fromSecond: 58,
    toSecond: 62,
    binMs: 200,
  },
  'Steady overload': {
    description: 'Four calls a second for three minutes, which is 240 a minute.',
    calls: evenly(720, 0, 180_000),
    fromSecond: 0,
    toSecond: 180,
    binMs: 5000,
  },
  Bursts: {
    description: 'A burst of 60 calls every 20 seconds, for three minutes.',
    calls: evenly(9, 10_000, 180_000).flatMap((startMs) => evenly(60, startMs, 1000)),
    fromSecond: 0,
    toSecond: 180,
    binMs: 5000,
  },
} satisfies Record<string, Pattern>;
