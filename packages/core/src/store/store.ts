import type { Clock } from '../time/clock';
import type { Charge, Meter } from './meter';
import type { Reading } from './reading';

/** A change in a shared store's health. */
export interface StoreHealth {
  healthy: boolean;
  /** What went wrong, when it is not healthy. */
  cause?: Error;
}

/** Where limiters keep their counts. `memoryStore()` and `sharedStore()` make one. */
export interface Store {
  /** Whether other processes see it too. If not, it answers without a promise. */
  readonly shared: boolean;
  readonly clock: Clock;
  /**
   * Hears once when an outage starts and once when it ends. With no listener, both go to the
   * console. Returns the way to stop listening.
   */
  onHealthChange(listener: (health: StoreHealth) => void): () => void;
  /** For limiters: reads every meter and, with `commit`, charges all of them or none. */
  decide<Result>(
    charges: Charge[],
    commit: boolean,
    conclude: (readings: Reading[]) => Result,
  ): Result | Promise<Result>;
  /** For limiters: forgets a key. False if the store failed. */
  reset(meter: Meter, key: string): boolean | Promise<boolean>;
  /** For limiters: bans a key. False if the store failed. */
  block(meter: Meter, key: string, ms: number): boolean | Promise<boolean>;
}

/** A store in this process's memory. */
export interface MemoryStore extends Store {
  readonly shared: false;
  /** How many states it holds: one for each limit of each key that is not idle. */
  readonly size: number;
}
