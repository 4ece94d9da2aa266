import type { Limit } from '../limits/types';
import type { Reading, Reason } from '../store/reading';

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

export const UNNAMED = 'default';

export class Verdict implements Decision {
  declare readonly allowed: boolean;
  declare readonly limit: number;
  declare readonly remaining: number;
  declare readonly retryAfterMs: number;
  declare readonly resetAfterMs: number;
  declare readonly degraded: boolean;
  declare readonly reason: Reason | undefined;
  /** Private, because readings hold the key and decisions get logged. Absent if there is one. */
  readonly #all: Reading[] | undefined;
  readonly #binding: Reading;

  constructor(binding: Reading, degraded: boolean, all?: Reading[]) {
    this.#all = all;
    this.#binding = binding;
    this.allowed = binding.reason === undefined;
    this.limit = binding.meter.algorithm.capacity;
    this.remaining = binding.remaining;
    this.retryAfterMs = binding.retryAfterMs;
    this.resetAfterMs = binding.resetAfterMs;
    this.degraded = degraded;
    this.reason = binding.reason;
  }

  /** Sums up readings, in which a limiter's block comes before its limits. */
  static of(readings: Reading[]): Verdict {
    let binding: Reading | undefined;
    let blockedMs = 0;
    let degraded = false;
    for (const reading of readings) {
      degraded ||= reading.degraded;
      if (reading.meter.isBlock) {
        blockedMs = reading.retryAfterMs;
        continue;
      }
      if (blockedMs > 0) reading.withhold('blocked', blockedMs);
      if (binding === undefined || bindsHarder(reading, binding)) binding = reading;
    }
    return new Verdict(binding as Reading, degraded, readings);
  }

  /** The readings of the limits, without those of blocks. */
  static readingsOf(verdict: Verdict): Reading[] {
    return verdict.#all?.filter(({ meter }) => !meter.isBlock) ?? [verdict.#binding];
  }

  static is(value: unknown): value is Verdict {
    return typeof value === 'object' && value !== null && #binding in value;
  }

  get limits(): LimitFigures[] {
    return Verdict.readingsOf(this).map((reading) => ({
      name: reading.meter.owner.name ?? UNNAMED,
      rule: reading.meter.rule as Limit,
      limit: reading.meter.algorithm.capacity,
      remaining: reading.remaining,
      retryAfterMs: reading.retryAfterMs,
      resetAfterMs: reading.resetAfterMs,
      nextAfterMs: reading.nextAfterMs,
    }));
  }

  get holds(): boolean {
    return this.#all ? this.#all.some(isHeld) : isHeld(this.#binding);
  }

  /** A getter, so that it can be passed as a callback without costing every decision a closure. */
  get release(): () => Promise<void> {
    return () => giveBack(Verdict.readingsOf(this).filter(isHeld));
  }
}

const isHeld = ({ meter, lender }: Reading): boolean => meter.holds && lender !== undefined;

const DONE = Promise.resolve();

/** Undoes what the readings charged. In memory it takes effect before it returns. */
export function giveBack(readings: Reading[]): Promise<void> {
  const pending = readings.map((reading) => reading.giveBack());
  return pending.some(Boolean) ? Promise.all(pending).then(() => {}) : DONE;
}

/** The longest wait binds; among equals, the least remaining, and then the latest reset. */
function bindsHarder(a: Reading, b: Reading): boolean {
  if (a.retryAfterMs !== b.retryAfterMs) return a.retryAfterMs > b.retryAfterMs;
  if (a.remaining !== b.remaining) return a.remaining < b.remaining;
  return a.resetAfterMs > b.resetAfterMs;
}
