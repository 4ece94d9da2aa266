import type { State } from '../../algorithms/algorithm';
import type { Charge } from '../meter';

/** One atomic step for a driver to run. Only `take` and `peek` have more than one charge. */
export interface Operation {
  /**
   * - `take`: charges all of them if all fit. A block is only looked at.
   * - `peek`: charges none.
   * - `refund`: undoes the charge that `stamp` or `lease` names, then advances the state again.
   * - `renew`: restarts `lease`, and puts it back if it was lost.
   * - `reset`: deletes the state.
   * - `block`: bans the key for `cost` milliseconds.
   */
  readonly kind: 'take' | 'peek' | 'refund' | 'renew' | 'reset' | 'block';
  readonly charges: readonly Charge[];
  readonly lane: number;
  /** Names the slots of a concurrency limit. Empty if the operation concerns none. */
  readonly lease: string;
  readonly stamp: number;
  /** Set once its caller has been answered, with or without it. It must not be sent after that. */
  readonly settled: boolean;
  /** Give `'split'`, having done nothing, if for now the charges must come one by one. */
  resolve(outcome: Outcome | 'split'): void;
  reject(error: Error): void;
}

/** What the store held when it ran an operation. */
export interface Outcome {
  /** The store's own time. */
  readonly now: number;
  /** For `take` and `peek`, each charge's state: advanced to `now`, and not yet charged. */
  readonly states: readonly State[];
}

/**
 * The part of a shared store that talks to the database. `sharedStore` adds the deadline, the
 * breaker, the fallback, the denial cache and lease renewal.
 */
export interface Driver {
  /** Keys in one lane can be charged atomically, and fail together. Default: one lane for all. */
  laneOf?(key: string): number;
  /**
   * A number that changes whenever the lane's server is heard from, such as the bytes read. With
   * it, waiting behind other traffic on a connection is not taken for silence.
   */
  progress?(lane: number): number;
  /** Starts the operation, and later resolves or rejects it. Promises would slow every call. */
  run(operation: Operation): void;
}
