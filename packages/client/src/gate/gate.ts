import { abortReason, onAbort, startTimer, throwIfAborted } from '../abort';
import type { Call } from '../call';
import { RateLimitError } from '../errors';
import { RetryBudget } from '../retry/budget';
import type { BucketStatus, SharedLimiter } from '../types';
import type { Answer } from './answer';
import { Pacer } from './pacer';
import { Queue } from './queue';
import { passLimiter } from './shared-limiter';
import { holds } from './traffic';

/** Leave to send one request. It must be called when the request ends. */
export type Ticket = (answer?: Answer) => void;

/** What a gate needs from the registry that owns it. */
export interface GateHost {
  maxWaitMs: number;
  limiter?: SharedLimiter;
  changed(): void;
  /** Gives the call's route a gate of its own. */
  split(call: Call): Gate;
}

interface Waiter {
  call: Call;
  index: number;
  resolve(ticket: Ticket | Promise<Ticket>): void;
  unwatch(): void;
}

/** A wait this long is worth one call to find out whether other routes are really held too. */
const LONG_WAIT_MS = 3000;
const IDLE_MS = 60_000;
const MAX_MEMORY_MS = 3_600_000;

/** The queue in front of one quota. It owns every wait that the server directs. */
export class Gate {
  readonly budget = new RetryBudget();
  readonly #pacer = new Pacer();
  readonly #queue = new Queue<Waiter>();
  readonly #host: GateHost;
  readonly #label: Pick<Call, 'origin' | 'bucket'>;
  #timer?: ReturnType<typeof setTimeout>;
  #usedAt = performance.now();
  /** Whether the queue may hold a call to a route that the present wait is not known to cover. */
  #mayHoldStranger = false;
  /** While a scout is in flight, the time until which its answer is worth waiting for. */
  #scoutDueAt = 0;
  /** Calls go to the fleet's limiter one at a time, so that the rest keep their order here. */
  #atLimiter = 0;
  /** Every route shares the quota: the user said so by a bucket or limiter, or a scout was refused. */
  #coversAllRoutes: boolean;

  constructor(host: GateHost, { origin, bucket }: Call) {
    this.#host = host;
    this.#label = { origin, bucket };
    this.#coversAllRoutes = bucket !== undefined || !!host.limiter;
  }

  /** Waits for the call's turn. Rejects on abort, or if the server's wait is past `maxWait`. */
  enter(call: Call): Promise<Ticket> {
    return new Promise((resolve) => {
      const abort = (): void => {
        this.#release(waiter, Promise.reject(abortReason(call.signal)));
        // A shared signal is still aborting the calls behind this one.
        queueMicrotask(() => this.#advance());
      };
      const waiter: Waiter = { call, index: 0, resolve, unwatch: onAbort(call.signal, abort) };
      this.#queue.add(waiter);
      this.#mayHoldStranger ||= this.#isStranger(call, performance.now());
      this.#advance();
    });
  }

  status(now: number): BucketStatus {
    const { items } = this.#queue;
    const readyAt = Math.max(
      this.#pacer.opensAt(items[0]?.call.cost ?? 1),
      this.#pacer.throttle.readyAt(),
    );
    return {
      ...this.#label,
      quotas: this.#pacer.quotas(now),
      queued: items.length + this.#atLimiter,
      inFlight: this.#pacer.traffic.inFlight + (this.#scoutDueAt ? 1 : 0),
      waitMs: Math.max(0, Math.ceil(readyAt - now)),
    };
  }

  /** Whether the gate knows nothing worth keeping. */
  isIdle(now: number): boolean {
    const { queued, inFlight, waitMs } = this.status(now);
    return !queued && !inFlight && now - this.#usedAt > (waitMs ? MAX_MEMORY_MS : IDLE_MS);
  }

  /** Sends or rejects every call whose time has come, and sets one timer for the next. */
  #advance(): void {
    const { items } = this.#queue;
    const { maxWaitMs } = this.#host;
    const now = performance.now();
    this.#usedAt = now;
    clearTimeout(this.#timer);
    this.#host.changed();

    for (let next = items[0]; next && !this.#atLimiter; next = items[0]) {
      const { call } = next;
      const askedMs = this.#pacer.opensAt(call.cost) - now;
      if (askedMs > Math.min(LONG_WAIT_MS, maxWaitMs)) this.#scout(now);
      else this.#mayHoldStranger = true;
      if (next !== items[0]) continue;

      if (askedMs > maxWaitMs) {
        // The scout's answer decides for the calls to other routes, if it comes in time.
        if (this.#scoutDueAt > now && this.#isStranger(call, now)) {
          this.#advanceAfter(this.#scoutDueAt - now);
          return;
        }
        this.#refuse(next, askedMs);
        continue;
      }
      const delayMs = this.#pacer.readyAt(call.cost, items.length) - now;
      if (delayMs > 0 && !this.#pacer.throttle.shutOut) {
        this.#advanceAfter(delayMs);
        return;
      }
      if (delayMs > 0) this.#refuse(next, delayMs);
      else this.#release(next, this.#clear(call));
    }
  }

  #advanceAfter(ms: number): void {
    this.#timer = startTimer(() => this.#advance(), ms);
  }

  #refuse(waiter: Waiter, retryAfterMs: number): void {
    this.#release(waiter, Promise.reject(new RateLimitError(retryAfterMs)));
  }

  #release(waiter: Waiter, outcome: Ticket | Promise<Ticket>): void {
    this.#queue.remove(waiter);
    waiter.unwatch();
    waiter.resolve(outcome);
  }

  /** Issues a ticket, once the fleet's limiter agrees if there is one. */
  #clear(call: Call): Ticket | Promise<Ticket> {
    const { limiter, maxWaitMs } = this.#host;
    if (!limiter) return this.#issue(call);
    this.#atLimiter++;
    return passLimiter(limiter, call, maxWaitMs)
      .then((giveBack): Ticket | undefined => {
        // The server may have asked for a wait while the call was at the limiter.
        if (this.#pacer.opensAt(call.cost) > performance.now()) return void giveBack();
        const ticket = this.#issue(call);
        return (answer) => {
          giveBack();
          ticket(answer);
        };
      })
      .finally(() => {
        this.#atLimiter--;
        this.#advance();
      })
      .then((ticket) => {
        if (!ticket) throwIfAborted(call.signal);
        return ticket ?? this.enter(call);
      });
  }

  #issue(call: Call): Ticket {
    const flight = this.#pacer.send(call, performance.now());
    return (answer) => {
      this.#pacer.land(flight, answer, performance.now());
      this.#advance();
    };
  }

  #isStranger(call: Call, now: number): boolean {
    // The wait is that of the first call: a cheaper one on its route is no stranger to it.
    const { cost } = (this.#queue.items[0] as Waiter).call;
    return !this.#pacer.restraints.some((restraint) => holds(restraint, call.route, cost, now));
  }

  /** Lets one call to another route through. If it passes, its route moves to a gate of its own. */
  #scout(now: number): void {
    if (this.#coversAllRoutes || this.#scoutDueAt || !this.#mayHoldStranger) return;
    const { items } = this.#queue;
    const scout = items.find(({ call }) => this.#isStranger(call, now));
    this.#mayHoldStranger = !!scout;
    if (!scout) return;
    this.#scoutDueAt = now + Math.max(LONG_WAIT_MS, this.#host.maxWaitMs);
    const { call } = scout;
    this.#release(scout, (answer) => {
      this.#scoutDueAt = 0;
      this.#coversAllRoutes = !!answer?.refused;
      const gate = answer && !answer.refused ? this.#host.split(call) : this;
      gate.#issue(call)(answer);
      if (gate === this) return;
      for (const waiter of items.filter((it) => it.call.route === call.route)) {
        this.#release(waiter, gate.enter(waiter.call));
      }
      this.#advance();
    });
  }
}
