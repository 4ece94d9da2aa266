import type { Limit, LimitInput } from '../limits/types';
import type { QueueOptions } from '../queue/options';
import type { Decision } from '../store/decision';
import type { FailureMode } from '../store/meter';
import type { Store } from '../store/store';
import type { Duration } from '../time/duration';

/** The options of {@link createLimiter}. */
export interface LimiterOptions {
  /** Limiters with one name on one store share their counts. Required with a shared store. */
  name?: string;
  /** One limit, or several that are all charged or none is. */
  limits: LimitInput | readonly LimitInput[];
  /** Default: a `memoryStore()` of its own. */
  store?: Store;
  /** What to do while a shared store fails. Default: `'local'`. */
  onStoreFailure?: FailureMode;
  /** The bounds and order of the queue that `wait` uses. */
  queue?: QueueOptions;
}

/** A charge on another limiter of the same store. */
export interface Claim {
  limiter: Limiter;
  key: string;
  /** Default: 1. */
  cost?: number;
}

/** The options of `take`, `takeSync` and `peek`. */
export interface TakeOptions {
  /** Default: 1. */
  cost?: number;
  /** Other limiters to charge in the same step: all of them, or none. */
  also?: readonly Claim[];
  /** Takes the place of each limiter's own `onStoreFailure`, for this call. */
  onStoreFailure?: FailureMode;
}

/** The options of `wait`. */
export interface WaitOptions extends TakeOptions {
  /** Leaves the queue, uncharged, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Decides who may go on. A refusal is a value; only misuse throws, and it throws at once. */
export interface Limiter {
  readonly name: string;
  readonly limits: readonly Limit[];
  readonly store: Store;
  /** Charges `key` if every limit has room. */
  take(key: string, options?: TakeOptions): Promise<Decision>;
  /** Like `take`, but queues until there is room. Resolves with a refusal if the queue gives up. */
  wait(key: string, options?: WaitOptions): Promise<Decision>;
  /** Tells whether `take` would pass, and what is left, without charging. */
  peek(key: string, options?: TakeOptions): Promise<Decision>;
  /** Gives back what a decision charged, once, if its window is still open. */
  refund(decision: Decision): Promise<void>;
  /** Forgets a key's usage and lifts its block. False if the store failed. */
  reset(key: string): Promise<boolean>;
  /** Refuses a key for at least `duration`. False if the store failed. */
  block(key: string, duration: Duration): Promise<boolean>;
}

/** A limiter on a memory store, which can also answer without a promise. */
export interface MemoryLimiter extends Limiter {
  /** `take` without the promise. */
  takeSync(key: string, options?: TakeOptions): Decision;
}
