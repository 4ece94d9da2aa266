import { invalid } from '../input/checks';
import type { Charge, Owner } from '../store/meter';
import type { Reading } from '../store/reading';
import type { Store } from '../store/store';
import { Line, type LineHost } from './line';
import { parseQueueOptions, type QueueOptions, type QueueSettings } from './options';
import type { Waiter } from './waiter';

/** Over all keys together, unless one key alone may have more. */
const MAX_WAITING = 100_000;
/** A line keeps its key, so a long one counts as one more waiter for every so many characters. */
const KEY_LENGTH_PER_WAITER = 256;

/** A limiter's waiting calls: a line for each key that has any. */
export class Queue implements LineHost {
  readonly settings: QueueSettings;
  waiting = 0;
  private readonly lines = new Map<string, Line>();
  /** One listener a signal, however many calls share it: adding each takes linear time. */
  private readonly signals = new Map<AbortSignal, { calls: Set<Call>; onAbort(): void }>();

  constructor(
    readonly owner: Owner,
    readonly store: Store,
    options: QueueOptions | undefined,
  ) {
    this.settings = parseQueueOptions(options);
  }

  get lineCount(): number {
    return this.lines.size;
  }

  wait(key: string, cost: number, charges: Charge[], signal?: AbortSignal): Promise<Reading> {
    if (signal !== undefined && typeof signal?.addEventListener !== 'function') {
      throw invalid('signal', 'an AbortSignal', signal);
    }
    if (signal?.aborted) return Promise.reject(signal.reason);
    return this.join(key, cost, charges, this.store.clock.now() + this.settings.maxWaitMs, signal);
  }

  /** Gives a call that will not wait its turn, if a shared store has yet to answer those in line. */
  takeInTurn(key: string, cost: number, charges: Charge[]): Promise<Reading> | undefined {
    const couldOvertake = this.waiting > 0 && cost > 0 && this.lines.get(key)?.isUndecided;
    return couldOvertake ? this.join(key, cost, charges, Number.NEGATIVE_INFINITY) : undefined;
  }

  wake(key: string): void {
    if (this.waiting > 0) this.lines.get(key)?.wake();
  }

  refusalBehind(key: string, cost: number): Reading | undefined {
    return this.waiting > 0 ? this.lines.get(key)?.refusalBehind(cost) : undefined;
  }

  isOverfull(): boolean {
    return this.waiting > Math.max(MAX_WAITING, this.settings.size);
  }

  onLeave(line: Line): void {
    this.waiting -= weightOf(line.key);
    if (line.waiters.size === 0) this.lines.delete(line.key);
  }

  private join(
    key: string,
    cost: number,
    charges: Charge[],
    giveUpAt: number,
    signal?: AbortSignal,
  ): Promise<Reading> {
    return new Promise((resolve, reject) => {
      const line = this.lines.get(key) ?? new Line(key, this);
      const waiter: Waiter = {
        cost,
        charges,
        giveUpAt,
        resolve,
        older: undefined,
        newer: undefined,
      };
      this.lines.set(key, line);
      this.waiting += weightOf(key);
      line.join(waiter);
      if (signal && !waiter.gone) this.watch(signal, { line, waiter, reject });
    });
  }

  private watch(signal: AbortSignal, call: Call): void {
    const watched = this.signals.get(signal) ?? {
      calls: new Set<Call>(),
      onAbort: (): void => this.abort(signal, watched.calls),
    };
    if (watched.calls.size === 0) {
      this.signals.set(signal, watched);
      signal.addEventListener('abort', watched.onAbort, { once: true });
    }
    watched.calls.add(call);
    const { resolve } = call.waiter;
    call.waiter.resolve = (decision) => {
      watched.calls.delete(call);
      if (watched.calls.size === 0) {
        this.signals.delete(signal);
        signal.removeEventListener('abort', watched.onAbort);
      }
      resolve(decision);
    };
  }

  private abort(signal: AbortSignal, calls: Set<Call>): void {
    this.signals.delete(signal);
    // All leave before any line moves on, or it might admit one of them.
    const lines = new Set<Line>();
    for (const { line, waiter, reject } of calls) {
      line.leave(waiter);
      lines.add(line);
      reject(signal.reason);
    }
    for (const line of lines) line.wake();
  }
}

interface Call {
  line: Line;
  waiter: Waiter;
  reject(reason: unknown): void;
}

const weightOf = (key: string): number => 1 + Math.floor(key.length / KEY_LENGTH_PER_WAITER);
