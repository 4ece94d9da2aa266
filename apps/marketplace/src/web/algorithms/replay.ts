import { createLimiter, type Limit, manualClock, memoryStore } from '@rl/core';
import type { Bin } from '../charts/traffic-chart';
import type { Pattern } from './patterns';

const TOP_OF_A_MINUTE = Date.UTC(2030, 0, 1);

/** What a limit made of a pattern. */
export interface Replay {
  bins: Bin[];
  /** When each admitted call was made. */
  admitted: number[];
}

/** Puts each call to a real limiter, on a clock that skips the time between them. */
export function replay(limit: Limit, { calls, fromSecond, toSecond, binMs }: Pattern): Replay {
  const clock = manualClock(TOP_OF_A_MINUTE);
  const limiter = createLimiter({ limits: limit, store: memoryStore({ clock }) });
  const fromMs = fromSecond * 1000;
  const bins = Array.from({ length: (toSecond * 1000 - fromMs) / binMs }, (_, index) => ({
    at: (fromMs + (index + 0.5) * binMs) / 1000,
    admitted: 0,
    refused: 0,
  }));
  const admitted: number[] = [];
  for (const atMs of calls) {
    clock.set(TOP_OF_A_MINUTE + atMs);
    const { allowed } = limiter.takeSync('caller');
    (bins[Math.floor((atMs - fromMs) / binMs)] as Bin)[allowed ? 'admitted' : 'refused']++;
    if (allowed) admitted.push(atMs);
  }
  return { bins, admitted };
}

/** The most of these times, which are in order, that any one span holds. */
export function mostWithin(times: number[], spanMs: number): number {
  let most = 0;
  for (const [index, time] of times.entries()) {
    while ((times[index + most] ?? Infinity) < time + spanMs) most++;
  }
  return most;
}
