import type { Linked } from '../linked-list';
import type { Charge } from '../store/meter';
import type { Reading } from '../store/reading';

/** One call to `wait`. */
export interface Waiter extends Linked<Waiter> {
  readonly cost: number;
  readonly charges: Charge[];
  readonly giveUpAt: number;
  resolve(decision: Reading): void;
  /** Whether it was found to have a place in the line and a chance of passing in time. */
  vetted?: boolean;
  /** Whether it has been answered or aborted. */
  gone?: boolean;
}
