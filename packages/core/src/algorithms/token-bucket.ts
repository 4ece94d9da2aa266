import type { LimitOf } from '../limits/types';
import { type Algorithm, Counting, type State } from './algorithm';
import { mulDivCeil, mulDivFloor } from './mul-div';

/**
 * Counts whole tokens taken since `at`, and works out the tokens earned since then afresh each
 * time. No fraction is ever stored, so nothing drifts, and the state outlives a change of rate.
 */
export class TokenBucket extends Counting implements Algorithm {
  readonly capacity: number;
  private readonly limit: number;
  private readonly per: number;
  private readonly stepped: boolean;
  /** The time for one token, if it is whole milliseconds, which spares each call two divisions. */
  private readonly tokenMs: number;

  constructor({ limit, per, burst, refill }: LimitOf<'token-bucket'>) {
    super();
    this.capacity = limit === 0 ? 0 : burst;
    this.limit = limit;
    this.per = per;
    this.stepped = refill === 'stepped';
    this.tokenMs = !this.stepped && per % limit === 0 ? per / limit : 0;
  }

  advance(state: State, now: number): number {
    // More than this is left over from a higher limit, and would lock the key out for long.
    let used = Math.min(state.used, this.capacity + 2 * this.limit);
    // `at` trails by a full period, so that a recent charge can still be refunded.
    if (now - state.at >= 2 * this.per) {
      const periods = Math.floor((now - state.at) / this.per) - 1;
      state.at += periods * this.per;
      used -= periods * this.limit;
    }
    const earned = this.earned(now - state.at);
    if (used > earned) {
      state.used = used;
      return this.capacity - used + earned;
    }
    state.at = now;
    state.used = 0;
    return this.capacity;
  }

  msUntil(state: State, now: number, amount: number): number {
    const tokens = state.used + amount - this.capacity;
    if (this.tokenMs > 0) return state.at - now + tokens * this.tokenMs;
    const span = this.stepped
      ? Math.ceil(tokens / this.limit) * this.per
      : mulDivCeil(tokens, this.per, this.limit);
    return state.at - now + span;
  }

  regained(elapsedMs: number, nextAfterMs: number): number {
    return this.earned(this.stepped ? elapsedMs + this.per - nextAfterMs : elapsedMs);
  }

  private earned(elapsed: number): number {
    if (elapsed <= 0) return 0;
    return this.stepped
      ? Math.floor(elapsed / this.per) * this.limit
      : mulDivFloor(elapsed, this.limit, this.per);
  }
}
