import { concurrency } from '../limits/limits';
import type { Store } from '../store/store';
import type { Clock } from '../time/clock';
import { manualClock } from '../time/manual-clock';
import { examples } from './examples';
import { anyLimit, arithmetic, rateLimit, rateLimits, severalLimits } from './guarantees';
import { type Checks, harnessFor, START } from './harness';
import { queueing } from './queueing';
import { timelines } from './timelines';

/** One check of a store. It rejects if the store fails it. */
export interface StoreCheck {
  name: string;
  run(): Promise<void>;
}

/**
 * What every store must pass, for any test runner. `createStore` must return a store that decides
 * by the clock it is given.
 *
 *     for (const { name, run } of storeSuite((clock) => myStore({ clock }))) test(name, run);
 */
export function storeSuite(createStore: (clock: Clock) => Store | Promise<Store>): StoreCheck[] {
  const groups: [string, Checks][] = [
    ['example', examples],
    ...Object.entries(rateLimits(7, '10s')).map(([name, rule]): [string, Checks] => [
      name,
      { ...anyLimit(rule), ...rateLimit(rule) },
    ]),
    ['concurrency', anyLimit(concurrency({ limit: 7 }))],
    ['several limits', severalLimits],
    ['arithmetic', arithmetic],
    ['queue', queueing],
    ['twin', timelines],
  ];
  return groups.flatMap(([group, checks]) =>
    Object.entries(checks).map(([name, check]) => ({
      name: `${group}: ${name}`,
      async run(): Promise<void> {
        const clock = manualClock(START);
        await check(harnessFor(await createStore(clock), clock));
      },
    })),
  );
}
