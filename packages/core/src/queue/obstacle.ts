import type { Limit } from '../limits/types';
import type { Reading } from '../store/reading';
import { decisionOf } from '../store/verdict';

/** The refusal of the call at the front of a line, and what it means for those behind. */
export class Obstacle {
  /** When the front call could pass. For a slot, nobody knows: it could be at once. */
  readonly clearsAt: number;
  readonly waitsForSlot: boolean;
  /** What the front call asked for. */
  readonly cost: number;
  private readonly readings: Reading[];

  constructor(
    readings: Reading[],
    private readonly at: number,
  ) {
    const waits = readings.map(({ meter, retryAfterMs }) => (meter.holds ? 0 : retryAfterMs));
    this.clearsAt = at + Math.max(...waits);
    this.waitsForSlot = this.clearsAt === at;
    this.readings = readings.filter(({ meter }) => !meter.isBlock);
    this.cost = (this.readings[0] as Reading).cost;
  }

  /** The soonest time at which a call of `cost` could pass, with `ahead` to be taken before it. */
  soonest(ahead: number, cost: number): number {
    let time = this.clearsAt;
    for (const reading of this.readings) {
      if (cost > reading.limit) return Number.POSITIVE_INFINITY;
      time = Math.max(time, this.at + msToAdmit(reading, ahead + cost));
    }
    return time;
  }

  /** A refusal by the queue itself, for a call that could not pass before `time`. */
  refusal(time: number, now: number): Reading {
    const ms = Math.max(1, time - now);
    const elapsed = Math.max(0, now - this.at);
    return decisionOf(this.readings.map((reading) => reading.later(elapsed).withhold('queue', ms)));
  }
}

/**
 * How soon a limit could admit `total`, in calls that each take their share as it comes free.
 * It never overstates, so a wait that could end in time is not refused.
 */
function msToAdmit(reading: Reading, total: number): number {
  const rule = reading.meter.rule as Limit;
  const missing = total - reading.remaining;
  if (missing <= 0 || rule.algorithm === 'concurrency') return 0;
  const { limit, per } = rule;

  const trickles =
    rule.algorithm === 'sliding-counter' ||
    (rule.algorithm === 'token-bucket' && rule.refill === 'continuous');
  // `nextAfterMs` brings the first missing unit.
  if (trickles) return reading.nextAfterMs + Math.floor(((missing - 1) * per) / limit);
  const periods = Math.floor((missing - 1) / limit);
  // A log frees its entries one by one, and only the times of its first and last are known.
  const needsLastEntry =
    rule.algorithm === 'sliding-window' && missing - periods * limit >= limit - reading.remaining;
  return periods * per + (needsLastEntry ? reading.resetAfterMs : reading.nextAfterMs);
}
