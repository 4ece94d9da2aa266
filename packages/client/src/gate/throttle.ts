import type { Answer } from './answer';
import { type Flight, noteRoute, type Restraint } from './traffic';

/** The longest that we pause on our own guess. */
const MAX_GAP_MS = 5000;

/**
 * What refusals teach. The wait that one names is kept to. One that no quota explains also spaces
 * out the calls: wider after each new refusal, and closer again with each success.
 */
export class Throttle implements Restraint {
  readonly routes = new Set<string>();
  #pausedUntil = 0;
  #jitterMs = 0;
  /** The space between calls, or 0 while there is no reason for any. */
  #gapMs = 0;
  #nextAt = 0;
  #slowedAt = -Infinity;
  /** After a single refusal the limit is still unknown, so speed returns quickly. */
  #searching = true;
  /** Calls accepted since `#countedFrom`. */
  #accepted = 0;
  #countedFrom = 0;
  #acceptedAt = -Infinity;
  /** Refusals in a row, each of a call sent after the one before was known. */
  #streak = 0;

  /** Minutes of nothing but refusals: the queue should fail, not crawl on for hours. */
  get shutOut(): boolean {
    return this.#streak >= 30;
  }

  opensAt(): number {
    return this.#pausedUntil;
  }

  /** When we choose to send the next call. */
  readyAt(): number {
    return Math.max(this.#pausedUntil + this.#jitterMs, this.#nextAt);
  }

  send({ sentAt }: Flight): void {
    // Timers are coarse, so a short gap is kept on average and not call by call.
    this.#nextAt = Math.max(this.#nextAt, sentAt - 4) + this.#spacing();
  }

  /** Keeps to a wait that the server asked for. */
  pause(waitMs: number, flight: Flight, now: number): void {
    if (now > this.#pausedUntil) this.routes.clear();
    noteRoute(this, flight);
    this.#pausedUntil = Math.max(this.#pausedUntil, now + waitMs);
    this.#jitterMs = Math.random() * Math.min(waitMs / 10, 1000);
  }

  hear(answer: Answer, flight: Flight, now: number): void {
    const { status, refused, exhausted, waitMs } = answer;
    if (waitMs) this.pause(waitMs, flight, now);
    // nginx refuses with a bare 503. Among successes that means "slower"; alone it is an outage.
    answer.overloaded = status === 503 && now - this.#acceptedAt < 2 * MAX_GAP_MS;
    const isNews = flight.sentAt >= this.#slowedAt;
    if (refused ? !exhausted : answer.overloaded) {
      if (isNews) this.#slowDown(now);
    } else if (!refused) {
      if (status < 500) this.#acceptedAt = now;
      if (!this.#gapMs && now - this.#countedFrom > 1000) this.#restartCount(now);
      this.#accepted++;
      if (isNews) this.#speedUp(now);
    }
  }

  #slowDown(now: number): void {
    const gapMs = this.#gapMs;
    if (!this.#streak) {
      const measuredMs = (gapMs ? now - this.#countedFrom : 1000) / this.#accepted;
      this.#gapMs = gapMs
        ? Math.min(
            Math.max(measuredMs, gapMs * 1.25),
            gapMs * (this.#searching ? 4 : 2),
            MAX_GAP_MS,
          )
        : Math.min(measuredMs, 100);
      this.#searching = !gapMs;
      this.#restartCount(now);
    }
    this.#streak++;
    this.#nextAt = now + this.#spacing();
    this.#slowedAt = now;
  }

  #speedUp(now: number): void {
    this.#streak = 0;
    // About 10% in the first second after a refusal, and more for each second without another.
    const growth = (this.#gapMs * (1000 + now - this.#slowedAt)) / 1.5e7;
    this.#gapMs /= 1 + (this.#searching ? 0.1 : Math.min(growth, 0.1) || 0);
    if (this.#gapMs < 0.1) this.#gapMs = 0;
  }

  #spacing(): number {
    return Math.min(this.#gapMs * 2 ** this.#streak, MAX_GAP_MS);
  }

  #restartCount(now: number): void {
    this.#accepted = 0;
    this.#countedFrom = now;
  }
}
