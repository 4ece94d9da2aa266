import { createLimiter, type Limiter, type LimiterOptions, type Store } from '@rl/core';
import { httpQueue } from '../policy/options';

/**
 * Makes the limiters of a set of rules. Equal settings get the same limiter, across a reload too,
 * so that the requests in its queue keep their places.
 */
export class Limiters {
  private readonly made = new Map<string, WeakRef<Limiter>>();
  private readonly cleaner = new FinalizationRegistry<string>((id) => {
    if (!this.made.get(id)?.deref()) this.made.delete(id);
  });

  constructor(private readonly store: Store) {}

  /** The limiter with these settings. */
  get({ name, limits, queue, onStoreFailure }: Omit<LimiterOptions, 'store'>): Limiter {
    const settings = { name, limits, queue: httpQueue(queue), onStoreFailure };
    const id = JSON.stringify(settings);
    let limiter = this.made.get(id)?.deref();
    if (!limiter) {
      limiter = createLimiter({ ...settings, store: this.store });
      this.made.set(id, new WeakRef(limiter));
      this.cleaner.register(limiter, id);
    }
    return limiter;
  }
}
