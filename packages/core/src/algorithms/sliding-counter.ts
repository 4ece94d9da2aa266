import type { LimitOf } from '../limits/types';
import { type Algorithm, Counting, type State } from './algorithm';
import { mulDivCeil, mulDivFloor } from './mul-div';

/** The previous window's count fades evenly over the current window. */
export class SlidingCounter extends Counting implements Algorithm {
  readonly capacity: number;
  private readonly per: number;

  constructor({ limit, per }: LimitOf<'sliding-counter'>) {
    super();
    this.capacity = limit;
    this.per = per;
  }

  advance(state: State, now: number): number {
    if (state.used + state.previous === 0 || now >= state.at + this.per) {
      const start = Math.floor(now / this.per) * this.per;
      state.previous = start === state.at + this.per ? state.used : 0;
      state.at = start;
      state.used = 0;
    }
    const faded = mulDivFloor(state.previous, Math.max(0, now - state.at), this.per);
    return this.capacity - state.used - state.previous + faded;
  }

  msUntil(state: State, now: number, amount: number): number {
    const excess = state.used + amount - this.capacity;
    const span =
      excess > 0
        ? this.per + mulDivCeil(excess, this.per, state.used)
        : mulDivCeil(state.previous + excess, this.per, state.previous);
    return state.at - now + span;
  }

  override refund(state: State, cost: number, stamp: number): void {
    if (stamp >= state.at) super.refund(state, cost, stamp);
    else if (stamp >= state.at - this.per) state.previous = Math.max(0, state.previous - cost);
  }
}
