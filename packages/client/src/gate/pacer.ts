import type { Call } from '../call';
import type { Quota } from '../headers/types';
import type { Answer } from './answer';
import { Meter } from './meter';
import { Throttle } from './throttle';
import type { Flight, Restraint, Traffic } from './traffic';

/** Calls in flight double at this interval before the first response, and after a refusal. */
const CAREFUL_STEP_MS = 500;
/** Otherwise, with no quota in sight, they double at this one. */
const OPEN_STEP_MS = 200;
/** Or after this much silence, which shows that they wait on the network and not on our own CPU. */
const SILENCE_MS = 30;
const OPEN_WIDTH = 16;
/**
 * A large quota is not spent all at once: each call in flight is a connection, and a server drops
 * those that overflow its backlog. A slow server gets more: one for each millisecond of its round trip.
 */
const METERED_WIDTH = 256;
/** A server whose limit differs in every response must not leave a meter behind each time. */
const MAX_METERS = 16;

/** After this many successes that do not mention it, a limit on concurrent calls is forgotten. */
const MAX_SILENCES = 20;

/** Decides when the next call may go. It has no timers and no clock: time is an argument. */
export class Pacer {
  readonly traffic: Traffic = { sent: 0, answered: 0, inFlight: 0 };
  readonly #meters = new Map<string, Meter>();
  readonly throttle = new Throttle();
  /** Quotas of tokens, bytes or concurrent calls, which cannot be counted down call by call. */
  #uncounted: Quota[] = [];
  /** The calls allowed in flight while there is no meter. It doubles, in time, when full. */
  #width = 1;
  #careful = true;
  #activeAt = 0;
  #widenedAt = 0;
  #maxInFlight = Infinity;
  /** Successes since a quota of concurrent calls was reported. It may cover one route only. */
  #silences = 0;
  /** The shortest round trip so far. */
  #fastestMs = Infinity;
  /** The server's clock less ours, by which a response from the browser's cache shows its age. */
  #clockOffset = -Infinity;

  get restraints(): Restraint[] {
    return [this.throttle, ...this.#meters.values()];
  }

  quotas(now: number): Quota[] {
    return [...[...this.#meters.values()].map((meter) => meter.read(now)), ...this.#uncounted];
  }

  /** When the server will take a call, going by what it said. */
  opensAt(cost: number): number {
    return Math.max(...this.restraints.map((restraint) => restraint.opensAt(cost)));
  }

  /** When we choose to send it. `Infinity` means after another call ends. */
  readyAt(cost: number, queued: number): number {
    const { inFlight } = this.traffic;
    if (inFlight >= this.#maxInFlight) return Infinity;
    let at = this.throttle.readyAt();
    for (const meter of this.#meters.values()) at = Math.max(at, meter.readyAt(cost, queued));
    if (this.#meters.size) {
      const full = inFlight >= Math.max(METERED_WIDTH, this.#fastestMs);
      return full ? Math.max(at, this.#activeAt + SILENCE_MS) : at;
    }
    if (inFlight < this.#width) return at;
    const widensAt = this.#careful
      ? this.#widenedAt + CAREFUL_STEP_MS
      : Math.min(this.#widenedAt + OPEN_STEP_MS, this.#activeAt + SILENCE_MS);
    return Math.max(at, widensAt);
  }

  send(call: Call, now: number): Flight {
    const { traffic } = this;
    const flight = { call, sentAt: now, answeredBefore: traffic.answered };
    this.throttle.send(flight);
    for (const meter of this.#meters.values()) meter.send(flight);
    if (!traffic.sent) this.#widenedAt = now;
    if (!this.#meters.size && traffic.inFlight >= this.#width) {
      // A limiter that was going to refuse a burst has usually done so by 64.
      this.#widen(this.#width * (this.#width < 64 || this.#careful ? 2 : 4), now);
    }
    traffic.sent += call.cost;
    traffic.inFlight++;
    this.#activeAt = now;
    return flight;
  }

  /** Ends a flight. With no answer, the server may or may not have counted it. */
  land(flight: Flight, answer: Answer | undefined, now: number): void {
    const { traffic } = this;
    // Restating the total keeps fractional costs from leaving a phantom in flight.
    traffic.answered = --traffic.inFlight ? traffic.answered + flight.call.cost : traffic.sent;
    this.#activeAt = now;
    const silent = new Map(this.#meters);
    const fresh = answer && !this.#isFromCache(answer, flight, now);
    if (fresh) {
      this.throttle.hear(answer, flight, now);
      if (this.#fastestMs === Infinity) {
        this.#widen(Math.max(this.#width, OPEN_WIDTH), now);
        this.#careful = false;
      }
      this.#fastestMs = Math.min(this.#fastestMs, now - flight.sentAt);
      if (answer.refused || answer.overloaded) {
        this.#widen(Math.min(this.#width, OPEN_WIDTH), now);
        this.#careful = true;
      }
      if (answer.status < 400 && ++this.#silences > MAX_SILENCES) this.#maxInFlight = Infinity;
      if (answer.quotas[0]) this.#uncounted = answer.quotas.filter((quota) => quota.unit);
      for (const quota of answer.quotas) silent.delete(this.#hear(quota, flight, answer, now));
    }
    for (const [id, meter] of silent) {
      meter.miss(flight, !answer);
      const lapsed = fresh && answer.status < 400 && meter.lapse(flight);
      if (lapsed || this.#meters.size > MAX_METERS) this.#meters.delete(id);
    }
  }

  #widen(width: number, now: number): void {
    this.#width = width;
    this.#widenedAt = now;
  }

  #hear(quota: Quota, flight: Flight, { refused, waitMs }: Answer, now: number): string {
    const { name, limit, remaining, resetAfterMs, windowMs, unit } = quota;
    const id = `${name} ${limit} ${windowMs}`;
    if (remaining === undefined) return id;
    if (unit?.startsWith('concurrent')) {
      this.#silences = 0;
      this.#maxInFlight = Math.min(limit || Infinity, remaining + this.traffic.inFlight + 1);
    } else if (unit) {
      if (!remaining && !waitMs && resetAfterMs) this.throttle.pause(resetAfterMs, flight, now);
    } else {
      const meter = this.#meters.get(id) ?? new Meter(this.traffic);
      this.#meters.set(id, meter);
      // `Retry-After` is when this call can pass, which may be long before the whole quota is back.
      const overruled = waitMs && refused && remaining < flight.call.cost;
      meter.hear(overruled ? { ...quota, resetAfterMs: waitMs } : quota, flight, refused, now);
    }
    return id;
  }

  #isFromCache({ cacheableDate }: Answer, { sentAt }: Flight, now: number): boolean {
    if (!cacheableDate) return false;
    this.#clockOffset = Math.max(this.#clockOffset, cacheableDate - now);
    return cacheableDate + 2000 < sentAt + this.#clockOffset;
  }
}
