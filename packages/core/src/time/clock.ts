import { invalid } from '../input/checks';

/** A source of time. */
export interface Clock {
  /** Whole milliseconds since the epoch. */
  now(): number;
  /** Calls back after `ms`, and returns the way to cancel. Without it, real timers are used. */
  setTimer?(callback: () => void, ms: number): () => void;
}

export const systemClock: Clock = { now: () => Date.now() };

export function checkClock(clock: Clock = systemClock): Clock {
  if (typeof clock?.now === 'function') return clock;
  throw invalid('clock', 'a clock such as manualClock()', clock);
}

/** Past this, `setTimeout` fires at once. Callers look at the time when woken, so early is safe. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** A timer that someone is waiting on, so it keeps the process alive. Returns the way to cancel. */
export function startTimer(
  clock: Clock,
  callback: () => void,
  ms: number,
  keepAlive = true,
): () => void {
  if (clock.setTimer) return clock.setTimer(callback, ms);
  const timer = setTimeout(callback, Math.min(ms, LONGEST_TIMEOUT_MS));
  // Browsers return a number, and have no process to keep alive.
  if (!keepAlive) (timer as { unref?(): void }).unref?.();
  return () => clearTimeout(timer);
}

/** A timer for housekeeping, which lets the process exit. Returns the way to cancel. */
export function startBackgroundTimer(clock: Clock, callback: () => void, ms: number): () => void {
  return startTimer(clock, callback, ms, false);
}
