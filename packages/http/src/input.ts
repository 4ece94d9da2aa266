import { type Duration, InputError, parseDuration } from '@rl/core';

/** Throws the error for an option that has the wrong value. */
export function reject(field: string, value: unknown, expected: string): never {
  throw new InputError(`${field} must be ${expected}, got ${describe(value)}`, field);
}

function describe(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** Checks that each of the named options is a function, if given. */
export function checkFunctions<T extends object>(options: T, names: (keyof T & string)[]): void {
  for (const name of names) {
    const value = options[name];
    if (value !== undefined && typeof value !== 'function') reject(name, value, 'a function');
  }
}

/** Reads a duration that one timer must be able to span. */
export function parseTimeout(field: string, value: Duration): number {
  const ms = parseDuration(value, field, 1);
  return ms < 2 ** 31 ? ms : reject(field, value, 'at most 24 days');
}

/** What HTTP allows in a header's name. */
export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** Checks a header's name and gives it in lower case. */
export function parseHeaderName(value: unknown): string {
  if (typeof value === 'string' && HEADER_NAME.test(value)) return value.toLowerCase();
  return reject('header', value, "the name of a header, such as 'X-API-Key'");
}
