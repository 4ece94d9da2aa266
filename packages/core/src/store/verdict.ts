import type { State } from '../algorithms/algorithm';
import type { Lender, Reading } from './reading';

/** Charges all of the readings or none, and completes their figures. */
export function settle(
  readings: Reading[],
  states: readonly State[],
  now: number,
  lenderFor: ((reading: Reading) => Lender) | undefined,
): Reading[] {
  const charging = lenderFor !== undefined && readings.every(({ fits }) => fits);
  for (let index = 0; index < readings.length; index++) {
    const reading = readings[index] as Reading;
    const state = states[index] as State;
    if (charging) reading.charge(state, now, lenderFor(reading));
    reading.measure(state, now);
  }
  return readings;
}

/** Picks the reading that speaks for a call. A limiter's block comes before its limits. */
export function decisionOf(readings: Reading[]): Reading {
  let binding: Reading | undefined;
  let block: Reading | undefined;
  let limits = 0;
  let degraded = false;
  for (const reading of readings) {
    degraded ||= reading.degraded;
    if (reading.meter.isBlock) {
      block = reading.allowed ? undefined : reading;
      continue;
    }
    limits++;
    if (block?.meter.owner === reading.meter.owner && block.key === reading.key) {
      reading.withhold('blocked', block.retryAfterMs);
    }
    if (binding === undefined || bindsHarder(reading, binding)) binding = reading;
  }
  const decision = binding as Reading;
  decision.degraded = degraded;
  if (limits > 1)
    decision.all =
      limits === readings.length ? readings : readings.filter(({ meter }) => !meter.isBlock);
  return decision;
}

/** The longest wait binds; among equals, the least remaining, and then the latest reset. */
function bindsHarder(a: Reading, b: Reading): boolean {
  if (a.retryAfterMs !== b.retryAfterMs) return a.retryAfterMs > b.retryAfterMs;
  if (a.remaining !== b.remaining) return a.remaining < b.remaining;
  return a.resetAfterMs > b.resetAfterMs;
}
