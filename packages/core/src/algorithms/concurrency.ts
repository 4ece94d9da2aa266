import type { LimitOf } from '../limits/types';
import type { Algorithm, State } from './algorithm';

/** Nobody knows when a holder will finish, so this is what a refused caller is told. */
const RETRY_HINT_MS = 1000;

/**
 * A count of slots held. Leases are a shared store's concern: in memory, the count dies with
 * its holders.
 */
export class Concurrency implements Algorithm {
  readonly capacity: number;

  constructor({ limit }: LimitOf<'concurrency'>) {
    this.capacity = limit;
  }

  advance(state: State): number {
    return this.capacity - state.used;
  }

  msUntil(): number {
    return RETRY_HINT_MS;
  }

  charge(state: State, _now: number, cost: number): number {
    // `at` tells this count from the one before a reset, whose holders must not release it.
    if (state.used === 0) state.at = Math.random();
    state.used += cost;
    return state.at;
  }

  refund(state: State, cost: number, stamp: number): void {
    if (stamp === state.at) state.used -= cost;
  }
}
