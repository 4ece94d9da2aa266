import { createLimiter } from '../limiter/limiter';
import type { Limiter, LimiterOptions } from '../limiter/types';
import type { Decision } from '../store/decision';
import type { Store } from '../store/store';
import type { ManualClock } from '../time/manual-clock';

/** On a whole day, so that every clock-aligned window starts with it. */
export const START = Date.UTC(2030, 0, 1);

/** What one check works with: a fresh store and its clock. */
export interface Harness {
  clock: ManualClock;
  /** Unless it is given a name, the limiter shares no state with any other check or run. */
  limiter(limits: LimiterOptions['limits'], options?: Partial<LimiterOptions>): Limiter;
  /** Lets a queue finish the round trips that it has begun. */
  settle(): Promise<void>;
}

export function harnessFor(store: Store, clock: ManualClock): Harness {
  const limiter: Harness['limiter'] = (limits, options) =>
    createLimiter({ name: crypto.randomUUID(), limits, store, ...options });
  const bystander = limiter({ algorithm: 'concurrency', limit: 1 });
  const settle = async (): Promise<void> => {
    for (let trip = 0; trip < 6; trip++) await bystander.peek('key');
  };
  return { clock, limiter, settle };
}

export type Checks = Record<string, (harness: Harness) => Promise<void>>;

/** Makes `calls` at once, and counts those that pass. */
export async function passing(limiter: Limiter, calls: number, key = 'key'): Promise<number> {
  const decisions = await Promise.all(Array.from({ length: calls }, () => limiter.take(key)));
  return decisions.filter(({ allowed }) => allowed).length;
}

export function assertSame(actual: unknown, expected: unknown, what: string): void {
  const [got, wanted] = [actual, expected].map((value) =>
    JSON.stringify(value, (_, part) => (typeof part === 'number' ? String(part) : part)),
  );
  if (got !== wanted) throw new Error(`${what}: expected ${wanted}, but got ${got}`);
}

export async function assertFigures(
  decision: Decision | Promise<Decision>,
  expected: Partial<Decision>,
): Promise<void> {
  const actual = await decision;
  for (const [name, value] of Object.entries({ degraded: false, ...expected })) {
    assertSame(actual[name as keyof Decision], value, name);
  }
}
