import type { Claim, Decision, FailureMode, MemoryLimiter } from '@rl/core';
import type { MaybePromise } from '../callbacks';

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
  /** Takes the place of each limiter's own. */
  onStoreFailure?: FailureMode;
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
export function take(
  { limiter, key, cost }: Claim,
  also: Claim[] | undefined,
  onStoreFailure: FailureMode | undefined,
): MaybePromise<Decision> {
  return limiter.store.shared
    ? limiter.take(key, { cost, also, onStoreFailure })
    : (limiter as MemoryLimiter).takeSync(key, { cost, also });
}
