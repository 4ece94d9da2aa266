import { blankState } from '../../algorithms/algorithm';
import type { Memory } from '../memory/memory-store';
import type { Charge } from '../meter';
import { asIs, Reading } from '../reading';

/** An outage has no known end; this is what a refused caller is told. */
const RETRY_HINT_MS = 1000;

/** Answers for a failing store, each limiter by its own `onStoreFailure`. */
export function decideWithoutStore(local: Memory, charges: Charge[], commit: boolean): Reading[] {
  const now = local.clock.now();
  const modeOf = ({ meter, onStoreFailure }: Charge): string =>
    meter.isBlock ? 'local' : (onStoreFailure ?? meter.owner.onStoreFailure);
  const denied = charges.some((charge) => modeOf(charge) === 'deny');
  const localCharges = charges.filter((charge) => modeOf(charge) === 'local');
  const localReadings = local.decide(localCharges, commit && !denied, asIs);
  let nextLocal = 0;
  return charges.map((charge) => {
    const mode = modeOf(charge);
    const reading =
      mode === 'local' ? (localReadings[nextLocal++] as Reading) : unused(charge, now);
    if (mode === 'deny') reading.withhold('store-failure', RETRY_HINT_MS);
    reading.degraded = true;
    return reading;
  });
}

/** The figures of a key never seen. Only what could never pass is refused. */
function unused({ meter, key, cost }: Charge, now: number): Reading {
  const state = blankState();
  return new Reading(meter, key, cost, meter.algorithm.advance(state, now)).measure(state, now);
}
