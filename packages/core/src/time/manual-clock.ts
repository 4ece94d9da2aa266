import { checkCount } from '../input/checks';
import type { Clock } from './clock';
import { type Duration, parseDuration } from './duration';

/** A clock that moves only when told to. */
export interface ManualClock extends Required<Clock> {
  /** Moves forward, stopping at each timer on the way, so waiters are admitted on time. */
  advance(duration: Duration): void;
  /** Jumps to a time, which may be in the past. */
  set(epochMs: number): void;
}

/** A clock for tests, starting at `epochMs`. */
export function manualClock(epochMs = 0): ManualClock {
  let now = checkCount('epochMs', epochMs);
  /** The next one due is last. */
  const timers: { dueAt: number; callback: () => void }[] = [];

  function moveTo(time: number): void {
    for (let next = timers.at(-1); next && next.dueAt <= time; next = timers.at(-1)) {
      timers.pop();
      now = Math.max(now, next.dueAt);
      next.callback();
    }
    now = time;
  }

  return {
    now: () => now,
    advance: (duration) => moveTo(now + parseDuration(duration)),
    set: (time) => moveTo(checkCount('epochMs', time)),
    setTimer(callback, ms) {
      const timer = { dueAt: now + ms, callback };
      timers.splice(timers.findLastIndex(({ dueAt }) => dueAt > timer.dueAt) + 1, 0, timer);
      return () => {
        const index = timers.lastIndexOf(timer);
        if (index >= 0) timers.splice(index, 1);
      };
    },
  };
}
