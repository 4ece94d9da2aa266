import type { Limit } from '../limits/types';

/** Why a call was refused. */
export type Reason = 'limit' | 'blocked' | 'queue' | 'store-failure';

/** Where one limit stands. */
export interface LimitFigures {
  /** The name of the limiter that it belongs to. */
  readonly name: string;
  readonly rule: Limit;
  /** The most that can be taken at once. */
  readonly limit: number;
  readonly remaining: number;
  /** The time until this limit would admit the call; 0 if it does. */
  readonly retryAfterMs: number;
  /** The time until all of `limit` is available again. */
  readonly resetAfterMs: number;
  /** The time until `remaining` next grows; 0 if it is full. */
  readonly nextAfterMs: number;
}

/** The answer to a call. Its own figures are those of the limit that binds. */
export interface Decision {
  readonly allowed: boolean;
  /** The most that can be taken at once. */
  readonly limit: number;
  readonly remaining: number;
  /**
   * 0 if allowed. Otherwise the exact time until the same call passes: `Infinity` for a cost that
   * can never fit, and a hint of 1 s for a concurrency limit.
   */
  readonly retryAfterMs: number;
  /** The time until all of `limit` is available again. */
  readonly resetAfterMs: number;
  /** Whether the store was failing, so that `onStoreFailure` decided. */
  readonly degraded: boolean;
  /** Why it was refused. */
  readonly reason: Reason | undefined;
  /** Each limit's own figures. */
  readonly limits: LimitFigures[];
  /** Whether it holds a concurrency slot. */
  readonly holds: boolean;
  /** Frees the concurrency slots that it holds, once. Never rejects. */
  readonly release: () => Promise<void>;
}
