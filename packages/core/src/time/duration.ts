import { invalid } from '../input/checks';

/** Milliseconds, or a string such as `'500ms'`, `'1m'`, `'30d'` or `'1 minute'`. */
export type Duration = number | string;

const DAY = 86_400_000;
const MAX_MS = 36_500 * DAY;

// Months are left out: they have no fixed length.
const UNITS: readonly [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
  [/^(y|years?)$/, 365 * DAY],
];

/** Reads a duration as whole milliseconds, at least `leastMs`. `field` names it in an error. */
export function parseDuration(value: unknown, field = 'duration', leastMs = 0): number {
  const ms = typeof value === 'string' ? readText(value) : value;
  if (typeof ms === 'number' && Number.isInteger(ms) && ms >= leastMs && ms <= MAX_MS) return ms;
  throw invalid(
    field,
    `whole milliseconds or a duration such as '500ms', '30s', '1m', '2h' or '30d' (from ${leastMs}ms to 100y)`,
    value,
  );
}

function readText(text: string): number | undefined {
  const [, amount = '1', unit = ''] =
    /^(?:(\d+(?:\.\d+)?)\s*)?([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const unitMs = UNITS.find(([names]) => names.test(unit))?.[1];
  // 1.1 * 1000 is not quite 1100 in binary.
  return unitMs && Number((Number(amount) * unitMs).toPrecision(15));
}
