import type { Claim, Decision, MemoryLimiter } from '@rl/core';
import type { MaybePromise } from '../callbacks';
import type { Exchange } from '../exchange';

/** What one request is to be charged. */
export interface Charge {
  /** The claim that is settled last, and in whose queue the request waits. */
  main: Claim | undefined;
  /** Charged with `main`, all or none. */
  also: Claim[] | undefined;
  /** Whether to wait for room instead of refusing. */
  waits: boolean;
  /** Counted, all or none, once the request is admitted, and never enforced. */
  shadows: Claim[] | undefined;
  plan: string | undefined;
}

/** The charge of an exempt request. */
export const NO_CHARGE: Charge = {
  main: undefined,
  also: undefined,
  waits: false,
  shadows: undefined,
  plan: undefined,
};

/** Takes a claim, with no promise when the store is in memory. */
export function take({ limiter, key, cost }: Claim, also?: Claim[]): MaybePromise<Decision> {
  return limiter.store.shared
    ? limiter.take(key, { cost, also })
    : (limiter as MemoryLimiter).takeSync(key, { cost, also });
}

/** Whether a refused request could pass by waiting in the line of its main claim. */
export function couldWait({ reason, retryAfterMs, limits }: Decision, main: Claim): boolean {
  if (retryAfterMs === Infinity || (reason !== 'limit' && reason !== 'queue')) return false;
  return limits.every((limit) => limit.retryAfterMs === 0 || limit.name === main.limiter.name);
}

/** Queues for a claim. Gives nothing, and charges nothing, if the caller leaves first. */
export async function wait(
  { limiter, key, cost }: Claim,
  also: Claim[] | undefined,
  exchange: Exchange,
): Promise<Decision | undefined> {
  // A line refuses a `take` unasked. One who is over their own limit must not get a place in it.
  const [first, ...others] = also ?? [];
  const own = first && (await first.limiter.peek(first.key, { cost: first.cost, also: others }));
  if (own && !own.allowed) return own;
  const signal = exchange.signal();
  try {
    return await limiter.wait(key, { cost, also, signal });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}
