import type { Clock } from '../../time/clock';
import { detach } from '../detach';
import type { Charge } from '../meter';
import type { Reading } from '../reading';

/** So that a reset or a raised limit elsewhere is soon seen. */
const LONGEST_MS = 1000;
const MAX_DENIALS = 10_000;
const MAX_KEY_LENGTH = 1024;

interface Denial {
  readings: Reading[];
  answeredAt: number;
  expiresAt: number;
  /** For a call on several keys or limiters: `changes` as it then stood. */
  changes: number | undefined;
}

/** Repeats a fresh refusal without asking the store, for as long as its figures stay true. */
export class Denials {
  /** By the limiter's name and the key of a call's first charge. */
  private readonly byName = new Map<string | undefined, Map<string, Denial>>();
  private added = 0;
  /** A refusal is filed under one of its keys, so one with several does not outlive any change. */
  private changes = 0;

  constructor(private readonly clock: Clock) {}

  recall(charges: Charge[], now: number): Reading[] | undefined {
    const first = charges[0] as Charge;
    const byKey = this.byName.get(first.meter.owner.name);
    const denial = byKey?.get(first.key);
    if (denial === undefined) return undefined;
    const { readings, answeredAt, expiresAt, changes = this.changes } = denial;
    const isFresh = now >= answeredAt && now < expiresAt && changes === this.changes;
    if (isFresh && isSameCall(charges, readings)) {
      return readings.map((reading) => reading.later(now - answeredAt));
    }
    // Whatever the store says to this call, it may change the figures.
    byKey?.delete(first.key);
    return undefined;
  }

  /** The store answered at some time since `askedAt`; the entry errs early, and its waits late. */
  remember(readings: Reading[], askedAt: number): void {
    let validMs = LONGEST_MS;
    let refusedForNow = false;
    for (const { meter, key, allowed, nextAfterMs } of readings) {
      if (key.length > MAX_KEY_LENGTH) return;
      detach(key);
      // A slot can come free at any moment.
      if (meter.holds) continue;
      refusedForNow ||= !allowed;
      if (nextAfterMs > 0) validMs = Math.min(validMs, nextAfterMs);
    }
    if (!refusedForNow) return;
    if (++this.added > MAX_DENIALS) {
      this.byName.clear();
      this.added = 0;
    }
    const { meter, key } = readings[0] as Reading;
    const byKey = this.byName.get(meter.owner.name) ?? new Map<string, Denial>();
    this.byName.set(meter.owner.name, byKey);
    const isAlone = readings.every(
      (other) => other.key === key && other.meter.owner === meter.owner,
    );
    byKey.set(key, {
      readings: readings.map((reading) => reading.later(0)),
      answeredAt: this.clock.now(),
      expiresAt: askedAt + validMs,
      changes: isAlone ? undefined : this.changes,
    });
  }

  forget({ meter, key }: Charge): void {
    this.byName.get(meter.owner.name)?.delete(key);
    if (!meter.holds) this.changes++;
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
