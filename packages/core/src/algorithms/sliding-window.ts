import type { LimitOf } from '../limits/types';
import type { Algorithm, State } from './algorithm';

/** A log with one entry per millisecond in which anything was taken. */
export class SlidingWindow implements Algorithm {
  readonly capacity: number;
  private readonly per: number;

  constructor({ limit, per }: LimitOf<'sliding-window'>) {
    this.capacity = limit;
    this.per = per;
  }

  advance(state: State, now: number): number {
    const { log } = state;
    if (log === undefined || state.used === 0 || state.at + this.per <= now) {
      state.used = state.previous = 0;
      state.log = undefined;
      return this.capacity;
    }
    let oldest = state.previous;
    for (; timeAt(log, oldest) + this.per <= now; oldest += 2) state.used -= costAt(log, oldest);
    // Cutting only when half is dead keeps the work per entry constant.
    if (oldest * 2 > log.length) {
      state.log = log.slice(oldest);
      oldest = 0;
    }
    state.previous = oldest;
    return this.capacity - state.used;
  }

  msUntil(state: State, now: number, amount: number): number {
    if (amount === this.capacity) return state.at + this.per - now;
    const log = state.log as number[];
    let index = state.previous;
    let excess = state.used + amount - this.capacity - costAt(log, index);
    for (; excess > 0; excess -= costAt(log, index)) index += 2;
    return timeAt(log, index) + this.per - now;
  }

  charge(state: State, now: number, cost: number): number {
    const { log } = state;
    state.used += cost;
    if (log !== undefined && now <= state.at) {
      log[log.length - 1] = costAt(log, log.length - 2) + cost;
      return state.at;
    }
    if (log === undefined) state.log = [now, cost];
    else log.push(now, cost);
    state.at = now;
    return now;
  }

  refund(state: State, cost: number, stamp: number): void {
    const { log = [] } = state;
    let index = log.length - 2;
    while (index >= state.previous && timeAt(log, index) > stamp) index -= 2;
    if (index < state.previous || timeAt(log, index) !== stamp) return;
    const left = Math.max(0, costAt(log, index) - cost);
    state.used -= costAt(log, index) - left;
    if (left > 0) log[index + 1] = left;
    else log.splice(index, 2);
    state.at = log.at(-2) ?? 0;
  }
}

const timeAt = (log: number[], index: number): number => log[index] as number;
const costAt = (log: number[], index: number): number => log[index + 1] as number;
