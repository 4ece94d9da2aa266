import type { Clock } from '../../time/clock';
import type { Charge } from '../meter';
import type { Reading } from '../reading';

/** So that a reset or a raised limit elsewhere is soon seen. */
const LONGEST_MS = 1000;
const MAX_KEYS = 10_000;
const MAX_KEY_LENGTH = 1024;

interface Denial {
  readings: Reading[];
  answeredAt: number;
  expiresAt: number;
}

/** Repeats a fresh refusal without asking the store, for as long as its figures stay true. */
export class Denials {
  private readonly byKey = new Map<string, Denial>();

  constructor(private readonly clock: Clock) {}

  recall(charges: Charge[], now: number): Reading[] | undefined {
    if (this.byKey.size === 0) return undefined;
    const { key } = charges[0] as Charge;
    const denial = this.byKey.get(key);
    if (denial === undefined) return undefined;
    const { readings, answeredAt, expiresAt } = denial;
    if (now >= answeredAt && now < expiresAt && isSameCall(charges, readings)) {
      return readings.map((reading) => reading.later(now - answeredAt));
    }
    // Whatever the store says to this call, it may change the figures.
    this.byKey.delete(key);
    return undefined;
  }

  /** The store answered at some time since `askedAt`; the entry errs early, and its waits late. */
  remember(readings: Reading[], askedAt: number): void {
    let validMs = LONGEST_MS;
    let refusedForNow = false;
    for (const { meter, key, reason, nextAfterMs, degraded } of readings) {
      if (degraded || key.length > MAX_KEY_LENGTH) return;
      // A slot can come free at any moment.
      if (meter.holds) continue;
      if (reason !== undefined) refusedForNow = true;
      if (nextAfterMs > 0) validMs = Math.min(validMs, nextAfterMs);
    }
    if (!refusedForNow) return;
    if (this.byKey.size >= MAX_KEYS) this.byKey.clear();
    this.byKey.set((readings[0] as Reading).key, {
      readings: readings.map((reading) => reading.later(0)),
      answeredAt: this.clock.now(),
      expiresAt: askedAt + validMs,
    });
  }

  forget(key: string): void {
    this.byKey.delete(key);
  }
}

function isSameCall(charges: Charge[], readings: Reading[]): boolean {
  return (
    charges.length === readings.length &&
    charges.every(({ meter, key, cost }, index) => {
      const reading = readings[index] as Reading;
      return meter === reading.meter && cost === reading.cost && key === reading.key;
    })
  );
}
