import type { Charge } from '../store/meter';
import type { Reading } from '../store/reading';

/** One call to `wait`. */
export interface Waiter {
  readonly cost: number;
  readonly charges: Charge[];
  readonly giveUpAt: number;
  resolve(decision: Reading): void;
  older?: Waiter | undefined;
  newer?: Waiter | undefined;
  /** Whether it was found to have a place in the line and a chance of passing in time. */
  vetted?: boolean;
  /** Whether it has been answered or aborted. */
  gone?: boolean;
}

/** Waiters in order of arrival, linked so that any of them can leave in constant time. */
export class Waiters {
  oldest: Waiter | undefined = undefined;
  newest: Waiter | undefined = undefined;
  size = 0;
  /** What they ask for in all. */
  cost = 0;

  add(waiter: Waiter): void {
    waiter.older = this.newest;
    if (this.newest) this.newest.newer = waiter;
    else this.oldest = waiter;
    this.newest = waiter;
    this.size++;
    this.cost += waiter.cost;
  }

  remove(waiter: Waiter): void {
    const { older, newer } = waiter;
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
    waiter.gone = true;
    this.size--;
    this.cost -= waiter.cost;
  }
}
