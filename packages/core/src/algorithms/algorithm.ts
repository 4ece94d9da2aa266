/** What a store keeps for one key under one limit. All zeros is a key never seen. */
export interface State {
  /** The time that the counts refer to: a window's start, or a log's newest entry. */
  at: number;
  used: number;
  /** The sliding counter's previous window, or the index of a log's oldest live entry. */
  previous: number;
  /** A log's entries, oldest first, as pairs of time and cost. */
  log: number[] | undefined;
}

export const blankState = (): State => ({ at: 0, used: 0, previous: 0, log: undefined });

/**
 * The arithmetic of one limit. It reads no clock and keeps nothing: a store loads a state,
 * advances it to the present, and may then ask about it, charge it or refund it.
 */
export interface Algorithm {
  /** The most that can be taken at once. */
  readonly capacity: number;
  /**
   * Lets time pass, and returns how much can be taken: below zero when a lowered limit meets older
   * usage. A time earlier than the state's own frees nothing.
   */
  advance(state: State, now: number): number;
  /** The time until `amount` is available, for an amount that is not yet but fits the capacity. */
  msUntil(state: State, now: number, amount: number): number;
  /** Takes `cost`, and returns a stamp by which `refund` knows the window that was charged. */
  charge(state: State, now: number, cost: number): number;
  refund(state: State, cost: number, stamp: number): void;
  /** For a limit that refills within a window: how much has come back since a reading. */
  regained?(elapsedMs: number, nextAfterMs: number): number;
}

/** The common case: one count, in a window that began at `state.at`. */
export abstract class Counting {
  charge(state: State, now: number, cost: number): number {
    state.used += cost;
    return Math.max(now, state.at);
  }

  refund(state: State, cost: number, stamp: number): void {
    if (stamp >= state.at) state.used = Math.max(0, state.used - cost);
  }
}
