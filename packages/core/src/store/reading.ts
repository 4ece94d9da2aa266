import type { State } from '../algorithms/algorithm';
import type { Meter } from './meter';

/** Why a call was refused. */
export type Reason = 'limit' | 'blocked' | 'queue' | 'store-failure';

/** Whoever made a charge, and so can undo it. */
export interface Lender {
  giveBack(reading: Reading): Promise<unknown> | undefined;
}

/** How one meter answered one call. Every store's figures are worked out here. */
export class Reading {
  // `declare` spares the hot path from setting each field twice.
  declare readonly meter: Meter;
  declare readonly key: string;
  declare readonly cost: number;
  declare remaining: number;
  declare retryAfterMs: number;
  declare resetAfterMs: number;
  declare nextAfterMs: number;
  /** Set if this meter refuses. */
  declare reason: Reason | undefined;
  declare degraded: boolean;
  /** Set while there is a charge to undo. */
  declare lender: Lender | undefined;
  declare readonly stamp: number;

  /** Reads a state already advanced to `now`. Given a lender, it first charges a cost that fits. */
  constructor(
    meter: Meter,
    key: string,
    cost: number,
    state: State,
    now: number,
    lender: Lender | undefined,
  ) {
    const { algorithm } = meter;
    const { capacity } = algorithm;
    let available = algorithm.available(state, now);
    const passes = fits(meter, cost, available);
    const charged = passes && cost > 0 && lender !== undefined && !meter.isBlock;
    this.stamp = charged ? algorithm.charge(state, now, cost) : 0;
    if (charged) available -= cost;

    const remaining = Math.max(available, 0);
    const full = remaining === capacity;
    this.meter = meter;
    this.key = key;
    this.cost = cost;
    this.remaining = remaining;
    this.retryAfterMs = passes
      ? 0
      : cost > capacity || capacity === 0
        ? Number.POSITIVE_INFINITY
        : algorithm.msUntil(state, now, cost);
    this.resetAfterMs = full ? 0 : algorithm.msUntil(state, now, capacity);
    this.nextAfterMs =
      capacity - remaining <= 1 ? this.resetAfterMs : algorithm.msUntil(state, now, remaining + 1);
    this.reason = passes ? undefined : meter.isBlock ? 'blocked' : 'limit';
    this.degraded = false;
    this.lender = charged ? lender : undefined;
  }

  /** Undoes the charge, once. */
  giveBack(): Promise<unknown> | undefined {
    const { lender } = this;
    this.lender = undefined;
    return lender?.giveBack(this);
  }

  /** Turns this into a refusal that lasts at least `ms`, whatever the meter itself has left. */
  withhold(reason: Reason, ms: number): this {
    this.reason = reason;
    this.nextAfterMs = this.remaining > 0 ? ms : Math.max(ms, this.nextAfterMs);
    this.remaining = 0;
    this.retryAfterMs = Math.max(ms, this.retryAfterMs);
    this.resetAfterMs = Math.max(ms, this.resetAfterMs);
    return this;
  }

  /** An uncharged copy, as it would read `ms` later if nothing came free in between. */
  later(ms: number): Reading {
    const elapsed = this.meter.holds ? 0 : ms;
    const copy: Reading = Object.assign(Object.create(Reading.prototype), this);
    copy.lender = undefined;
    copy.retryAfterMs = Math.max(0, this.retryAfterMs - elapsed);
    copy.resetAfterMs = Math.max(0, this.resetAfterMs - elapsed);
    copy.nextAfterMs = Math.max(0, this.nextAfterMs - elapsed);
    return copy;
  }
}

/** A cost of 0 always fits, except under a limit of 0, which refuses everything. */
export function fits(meter: Meter, cost: number, available: number): boolean {
  return cost > 0 ? cost <= available : meter.algorithm.capacity > 0;
}

export const refuses = (reading: Reading): boolean => reading.reason !== undefined;
