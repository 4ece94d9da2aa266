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
  /** Counted one by one once the request is admitted, and never enforced. */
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

/** Whether a refused request could pass by waiting. */
export function couldWait({ reason, retryAfterMs }: Decision): boolean {
  return (reason === 'limit' || reason === 'queue') && retryAfterMs !== Infinity;
}

/** Queues for a claim. Gives nothing, and charges nothing, if the caller leaves first. */
export async function wait(
  { limiter, key, cost }: Claim,
  also: Claim[] | undefined,
  exchange: Exchange,
): Promise<Decision | undefined> {
  const signal = exchange.signal();
  try {
    return await limiter.wait(key, { cost, also, signal });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}
