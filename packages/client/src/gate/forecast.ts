import type { Quota } from '../headers/types';
import type { Flight } from './traffic';

/** Forecasts within one 256th of a window are merged, which bounds their number. */
const SLOTS_PER_WINDOW = 256;

/**
 * When spent quota comes back. Resets are rounded up to a second, so the last response of a burst
 * overstates the wait. Earlier responses often promise an earlier time.
 */
export class Forecast {
  /** By each time, the total cost that we may have sent since the gate opened. */
  readonly #allowances = new Map<number, number>();
  #longestResetMs = 0;
  /** The most that was ever seen to be available: a bucket may hold less than its limit. */
  #capacity = 0;
  /** Resets have run past the window, so the server weighs old calls out gradually. */
  fades = false;

  /** Records what a response promises. `answered` includes the response's own call. */
  add(quota: Quota, flight: Flight, answered: number, now: number): void {
    const { limit, burst, remaining = 0, resetAfterMs, windowMs } = quota;
    if (!resetAfterMs) return;
    this.#longestResetMs = Math.max(this.#longestResetMs, resetAfterMs);
    const slotMs = Math.max(this.#longestResetMs, windowMs ?? 0) / SLOTS_PER_WINDOW;
    const promise = (afterMs: number, total: number): void => {
      const at = Math.ceil((now + afterMs) / slotMs) * slotMs;
      this.#allowances.set(at, Math.max(total, this.#allowances.get(at) ?? 0));
    };
    // Whatever a server means by its reset, one more unit is there by then.
    promise(resetAfterMs, flight.answeredBefore + flight.call.cost + remaining + 1);
    if (!limit || !windowMs) return;
    // And a call stops counting a window after it was answered.
    const fillMs = (windowMs * (burst ?? limit)) / limit;
    this.#capacity = Math.max(this.#capacity, remaining + flight.call.cost);
    this.fades = this.#longestResetMs >= fillMs + 1000;
    promise(this.fades ? 2 * this.#longestResetMs : fillMs, answered + this.#capacity);
  }

  /** Forgets what was due by `time`, once a newer figure shows what really came back. */
  expire(time: number): void {
    for (const at of this.#allowances.keys()) if (at <= time) this.#allowances.delete(at);
  }

  /** The first time at which we may have sent `total`. */
  allows(total: number): number {
    let first = Infinity;
    for (const [at, allowed] of this.#allowances) if (allowed >= total && at < first) first = at;
    return first;
  }
}
