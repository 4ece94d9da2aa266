/** Misuse: a value that the caller has to correct. Refusals are never errors. */
export class InputError extends TypeError {
  override name = 'InputError';

  constructor(
    message: string,
    /** The option at fault. */
    readonly field?: string,
  ) {
    super(message);
  }
}

/** The error for a `field` that holds `value` in place of what is `expected`. */
export function invalid(field: string, expected: string, value: unknown): InputError {
  return new InputError(`${field} must be ${expected}, but got ${show(value)}`, field);
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Leaves room to add a few counts together without passing 2^53. */
const MAX_COUNT = 1e15;

export function checkCount(field: string, value: unknown, least = 0): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= MAX_COUNT) {
    return value as number;
  }
  throw invalid(field, `a whole number from ${least} to 10^15`, value);
}

export function checkText(field: string, value: unknown): string {
  if (typeof value === 'string' && value !== '') return value;
  throw invalid(field, 'a non-empty string', value);
}

/** Returns `value` if it is one of the choices, and the first of them if it is absent. */
export function checkChoice<T extends string>(
  field: string,
  value: unknown,
  choices: readonly [T, ...T[]],
): T {
  if (value === undefined) return choices[0];
  if (choices.includes(value as T)) return value as T;
  throw invalid(field, `one of ${choices.map(show).join(', ')}`, value);
}

/** Throws unless `options` is an object with only `known` names. `what` names its owner. */
export function checkOptions(what: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw invalid(`${what} options`, 'an object', options);
  }
  for (const name in options) {
    if (known.includes(name)) continue;
    const nearest = known.find((candidate) => resembles(candidate, name));
    const hint = nearest ? ` Did you mean "${nearest}"?` : '';
    throw new InputError(
      `${what} has no option ${show(name)}.${hint} Its options are: ${known.join(', ')}`,
      name,
    );
  }
}

/** Whether two names are the same but for letter case and a slip of two letters in one place. */
function resembles(first: string, second: string): boolean {
  const [a, b] = [first.toLowerCase(), second.toLowerCase()];
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start + end > 0 && Math.max(a.length, b.length) - start - end <= 2;
}
