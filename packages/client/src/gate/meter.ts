import type { Quota } from '../headers/types';
import { Forecast } from './forecast';
import { Neighbours } from './neighbours';
import { type Flight, noteRoute, type Restraint, type Traffic } from './traffic';

/** How long calls in flight may hold up the next, since a long poll may never answer. */
const PROBE_PATIENCE_MS = 1000;

/** Our estimate of one quota of requests, and how fast it is wise to spend it. */
export class Meter implements Restraint {
  readonly routes = new Set<string>();
  readonly #traffic: Traffic;
  readonly #forecast = new Forecast();
  readonly #others = new Neighbours();
  #quota: Quota = {};
  /** The lowest recent figure. Calls in flight are still to be taken from it. */
  #remaining = Infinity;
  #resetAt = 0;
  #sentAt = 0;
  #heardAt = 0;
  #silences = 0;
  /**
   * Responses arrive out of order, so one alone cannot raise the estimate. One call at a time is
   * the marker: when it returns, the lowest figure heard since it left is known to be current.
   */
  #marker?: Flight;
  #lowestSinceMarker = Infinity;
  /** When the last call left on the strength of a reset, and not of a figure. */
  #probedAt = -Infinity;
  /** Whether keeping the last unit back may pay. See `#reserveMs`. */
  #trickles = true;
  /** Every reset so far fits a steady refill, as a token bucket's does. */
  #steady = true;

  constructor(traffic: Traffic) {
    this.#traffic = traffic;
  }

  /** The quota as it stands now. */
  read(now: number): Quota {
    const quota = { ...this.#quota, remaining: Math.max(0, this.#available()) };
    if (quota.resetAfterMs) quota.resetAfterMs = Math.max(0, Math.ceil(this.#resetAt - now));
    return quota;
  }

  opensAt(cost: number): number {
    if (this.#remaining >= cost) return 0;
    if (this.#steady && this.#remaining) {
      return Math.min(this.#resetAt, this.#heardAt + (cost - this.#remaining) * this.#unitMs());
    }
    // With nothing left, a reset may promise one unit only.
    const refillMs = this.#remaining
      ? 0
      : Math.min((cost - 1) * this.#unitMs(), this.#quota.windowMs ?? 0);
    // What was promised to us alone, others may have taken.
    const forecast = this.#others.present
      ? Infinity
      : this.#forecast.allows(this.#traffic.sent + cost);
    return Math.min(this.#resetAt + refillMs, forecast);
  }

  /** When we choose to send a call of this cost, with `queued` calls waiting. */
  readyAt(cost: number, queued: number): number {
    const flying = this.#traffic.sent - this.#traffic.answered;
    const available = this.#available();
    if (available < cost) {
      // Answers on their way will say more. Failing that, one call finds out what has come back.
      const patience = flying && Math.max(this.#probedAt, this.#heardAt) + PROBE_PATIENCE_MS;
      const opensAt = this.#remaining < cost ? this.opensAt(cost) : this.#resetAt;
      return Math.max(patience, opensAt + Math.min(this.#others.crowding * this.#unitMs(), 10_000));
    }
    // Others see the same figure as we do, so take only part of it until we seem to be alone.
    const share = Math.max(
      this.#remaining / 8,
      this.#others.present ? 0 : 2 * this.#others.aloneFor,
    );
    if (flying && flying + cost > share) return this.#sentAt + PROBE_PATIENCE_MS;
    return available < 2 * cost && queued > 1 ? this.#sentAt + this.#reserveMs(cost) : 0;
  }

  /** Notes a success that did not mention this quota. A few after its reset show that it is gone. */
  lapse({ sentAt }: Flight): boolean {
    return sentAt >= this.#resetAt && ++this.#silences > 3;
  }

  /** Notes a request that is about to be added to the traffic. */
  send(flight: Flight): void {
    const probing = this.#available() < flight.call.cost;
    this.#sentAt = flight.sentAt;
    if (probing) this.#probedAt = flight.sentAt;
    if (probing || !this.#marker) {
      this.#marker = flight;
      this.#lowestSinceMarker = Infinity;
    }
  }

  /** Notes a request that ended without a figure, and may have been charged. */
  miss(flight: Flight, charged: boolean): void {
    if (charged) {
      const { cost } = flight.call;
      // A guess leaves room for one call, or an outage would shut us out until the reset.
      if (this.#remaining >= 2 * cost) this.#remaining -= cost;
      this.#lowestSinceMarker -= cost;
    }
    if (flight === this.#marker) this.#marker = undefined;
  }

  /** Takes in a response's figures. The traffic already counts its call as answered. */
  hear(quota: Quota, flight: Flight, refused: boolean, now: number): void {
    const { limit, remaining = 0, resetAfterMs, windowMs } = quota;
    const { cost } = flight.call;
    if (flight.sentAt < this.#probedAt && !this.#marker && remaining < this.#remaining) {
      // A straggler from before the reset, whose figure describes a window that is over.
      this.miss(flight, true);
      return;
    }
    this.#others.hear(remaining, limit ?? 100, flight, this.#traffic.sent, refused, now);
    if (remaining < cost && this.#reserveMs(cost) && this.#remaining >= cost)
      this.#trickles = false;

    this.#steady &&= refillsSteadily(quota);

    this.#lowestSinceMarker = Math.min(this.#lowestSinceMarker, remaining);
    let estimate = Math.min(this.#remaining, remaining);
    if (flight === this.#marker) {
      estimate = Math.max(0, this.#lowestSinceMarker);
      this.#marker = undefined;
      this.#forecast.expire(flight.sentAt);
      // A new window, or another route's count of the same size.
      if (estimate >= this.#remaining) this.routes.clear();
    }
    if (remaining <= estimate) {
      this.#quota = quota;
      // Without a reset, look again soon: a refusal will name the time.
      this.#resetAt = now + (resetAfterMs || Math.min(windowMs || 1000, 5000));
    }
    this.#remaining = estimate;
    this.#heardAt = now;
    this.#silences = 0;
    if (!refused) this.#forecast.add(quota, flight, this.#traffic.answered, now);
    noteRoute(this, flight);
  }

  /** About how long one unit takes to come back. */
  #unitMs(): number {
    const { limit, resetAfterMs = 0, windowMs = 0 } = this.#quota;
    return Math.max(resetAfterMs, windowMs) / (limit || Infinity);
  }

  #available(): number {
    return this.#remaining - (this.#traffic.sent - this.#traffic.answered);
  }

  /**
   * A quota that refills all the time still reports a whole second's wait once it is empty. Keeping
   * the last unit back until another has come avoids that. It is tried until it first fails.
   */
  #reserveMs(cost: number): number {
    const ms = 1.1 * cost * this.#unitMs();
    const worthMs = this.#forecast.fades ? 1000 : this.#trickles ? 250 : 0;
    return !this.#others.present && ms <= worthMs ? ms : 0;
  }
}

/** Whether the reset is no later than an even refill would bring it. A missing figure says no. */
function refillsSteadily(quota: Quota): boolean {
  const { limit = NaN, burst = limit, remaining = 0, windowMs = NaN, resetAfterMs = NaN } = quota;
  return resetAfterMs <= ((burst - remaining) * windowMs) / limit + 1000;
}
