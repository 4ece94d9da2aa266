import type { Algorithm, State } from './algorithm';

/** A ban until `at`, shaped as a limit of one so that stores treat it like any other. */
export class Block implements Algorithm {
  readonly capacity = 1;

  advance(state: State, now: number): number {
    state.used = now < state.at ? 1 : 0;
    return 1 - state.used;
  }

  msUntil(state: State, now: number): number {
    return state.at - now;
  }

  /** Bans for `ms`. A short automatic ban never cuts a long one. */
  charge(state: State, now: number, ms: number): number {
    state.at = Math.max(state.at, now + ms);
    return now;
  }

  refund(): void {}
}
