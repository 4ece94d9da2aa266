import { readDuration } from './headers/values';

/** Throws unless `valid`, naming the option, its value and what was expected. */
export function check(valid: unknown, name: string, value: unknown, expected: string): void {
  if (!valid) throw new TypeError(`Invalid ${name} ${JSON.stringify(value)}: expected ${expected}`);
}

/** Returns an option that must be a number from zero up. */
export function amount(name: string, value: unknown, expected = 'a number, 0 or more'): number {
  check(typeof value === 'number' && value >= 0, name, value, expected);
  return value as number;
}

/** Returns a duration option in milliseconds. */
export function duration(name: string, value: unknown): number {
  const ms = typeof value === 'string' ? readDuration(value) : undefined;
  return amount(name, ms ?? value, "milliseconds or a duration such as '30s'");
}
