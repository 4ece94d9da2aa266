import type { LimitOf } from '../limits/types';
import { type Algorithm, Counting, type State } from './algorithm';

export class FixedWindow extends Counting implements Algorithm {
  readonly capacity: number;
  private readonly per: number;
  private readonly onClock: boolean;

  constructor({ limit, per, align }: LimitOf<'fixed-window'>) {
    super();
    this.capacity = limit;
    this.per = per;
    this.onClock = align === 'clock';
  }

  advance(state: State, now: number): number {
    if (state.used === 0 || now >= state.at + this.per) {
      state.at = this.onClock ? Math.floor(now / this.per) * this.per : now;
      state.used = 0;
    }
    return this.capacity - state.used;
  }

  msUntil(state: State, now: number): number {
    return state.at + this.per - now;
  }
}
