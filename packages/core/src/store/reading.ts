import type { State } from '../algorithms/algorithm';
import type { Limit } from '../limits/types';
import type { Decision, LimitFigures, Reason } from './decision';
import { type Meter, UNNAMED } from './meter';

/** Whoever made a charge, and so can undo it. */
export interface Lender {
  giveBack(reading: Reading): Promise<void> | undefined;
}

/**
 * How one meter answered one call. The reading that binds is handed out as the call's decision,
 * so the common call makes one object. Decisions get logged: all but their own fields are private.
 */
export class Reading implements Decision {
  allowed = true;
  readonly limit: number;
  remaining: number;
  retryAfterMs = 0;
  resetAfterMs: number;
  degraded = false;
  reason: Reason | undefined;
  #nextAfterMs: number;
  readonly #meter: Meter;
  readonly #key: string;
  readonly #cost: number;
  #stamp: number | undefined;
  /** Set while there is a charge to undo. */
  #lender: Lender | undefined;
  /** The readings of all the call's limits, if this one speaks for several. */
  #all: Reading[] | undefined;

  constructor(meter: Meter, key: string, cost: number, available: number) {
    this.limit = meter.capacity;
    this.remaining = Math.max(available, 0);
    // V8 would box these for every decision if they had never held anything but a number.
    this.resetAfterMs = this.#nextAfterMs = 0;
    this.#meter = meter;
    this.#key = key;
    this.#cost = cost;
  }

  /** Makes the charge, which must fit. A block is only ever looked at. */
  charge(state: State, now: number, lender: Lender): void {
    if (this.#cost === 0 || this.#meter.isBlock) return;
    this.#stamp = this.#meter.algorithm.charge(state, now, this.#cost);
    this.#lender = lender;
    this.remaining -= this.#cost;
  }

  /** A cost of 0 always fits, except under a limit of 0, which refuses everything. */
  get fits(): boolean {
    return this.#cost <= this.remaining && this.limit > 0;
  }

  /** Works out the times, after any charge. Every store's figures come from here. */
  measure(state: State, now: number): this {
    const { limit, remaining } = this;
    const { algorithm } = this.#meter;
    if (!this.isCharged && !this.fits) this.#refuse(state, now);
    if (remaining === limit) return this;
    const resetAfterMs = algorithm.msUntil(state, now, limit);
    this.resetAfterMs = resetAfterMs;
    this.#nextAfterMs =
      remaining + 1 < limit ? algorithm.msUntil(state, now, remaining + 1) : resetAfterMs;
    return this;
  }

  #refuse(state: State, now: number): void {
    const never = this.#cost > this.limit || this.limit === 0;
    this.allowed = false;
    this.reason = this.#meter.isBlock ? 'blocked' : 'limit';
    this.retryAfterMs = never
      ? Number.POSITIVE_INFINITY
      : this.#meter.algorithm.msUntil(state, now, this.#cost);
  }

  /** Turns this into a refusal that lasts at least `ms`, whatever the meter itself has left. */
  withhold(reason: Reason, ms: number): this {
    this.allowed = false;
    this.reason = reason;
    this.#nextAfterMs = this.remaining > 0 ? ms : Math.max(ms, this.#nextAfterMs);
    this.remaining = 0;
    this.retryAfterMs = Math.max(ms, this.retryAfterMs);
    this.resetAfterMs = Math.max(ms, this.resetAfterMs);
    return this;
  }

  /** An uncharged copy, as it would read `ms` later if nothing came free in between. */
  later(ms: number): Reading {
    const elapsed = this.#meter.holds ? 0 : ms;
    const copy = new Reading(this.#meter, this.#key, this.#cost, this.remaining);
    copy.allowed = this.allowed;
    copy.reason = this.reason;
    copy.degraded = this.degraded;
    copy.retryAfterMs = Math.max(0, this.retryAfterMs - elapsed);
    copy.resetAfterMs = Math.max(0, this.resetAfterMs - elapsed);
    copy.#nextAfterMs = Math.max(0, this.#nextAfterMs - elapsed);
    return copy;
  }

  /** How much of the charge a refund should return: not what the limit may have earned back. */
  owedAt(now: number): number {
    const regained = this.#meter.algorithm.regained?.(now - this.stamp, this.#nextAfterMs) ?? 0;
    return Math.max(0, Math.min(this.#cost, this.limit - this.remaining - regained));
  }

  /** Undoes this reading's charge, once. */
  giveBack(): Promise<void> | undefined {
    const lender = this.#lender;
    this.#lender = undefined;
    return lender?.giveBack(this);
  }

  get isCharged(): boolean {
    return this.#lender !== undefined;
  }

  get meter(): Meter {
    return this.#meter;
  }

  get key(): string {
    return this.#key;
  }

  get cost(): number {
    return this.#cost;
  }

  get stamp(): number {
    return this.#stamp ?? 0;
  }

  get nextAfterMs(): number {
    return this.#nextAfterMs;
  }

  get all(): Reading[] {
    return this.#all ?? [this];
  }

  set all(readings: Reading[]) {
    this.#all = readings;
  }

  get limits(): LimitFigures[] {
    return this.all.map((reading) => ({
      name: reading.#meter.owner.name ?? UNNAMED,
      rule: reading.#meter.rule as Limit,
      limit: reading.limit,
      remaining: reading.remaining,
      retryAfterMs: reading.retryAfterMs,
      resetAfterMs: reading.resetAfterMs,
      nextAfterMs: reading.#nextAfterMs,
    }));
  }

  get holds(): boolean {
    return this.all.some((reading) => reading.#meter.holds && reading.isCharged);
  }

  /** A getter, so that it can be passed as a callback without costing every decision a closure. */
  get release(): () => Promise<void> {
    return () => giveBack(this.all.filter(({ meter }) => meter.holds));
  }
}

export const refuses = (reading: Reading): boolean => !reading.allowed;

export const asIs = (readings: Reading[]): Reading[] => readings;

const DONE = Promise.resolve();

/** Undoes what the readings charged. In memory it takes effect before it returns. */
export function giveBack(readings: Reading[]): Promise<void> {
  let all: Promise<void> | undefined;
  for (const reading of readings) {
    const pending = reading.giveBack();
    if (pending) all = all?.then(() => pending) ?? pending;
  }
  return all ?? DONE;
}
