import type { StoreHealth } from '../store';

/** Reports an outage once when its first lane fails, and once when its last lane is back. */
export class Health {
  private readonly listeners = new Set<(health: StoreHealth) => void>();
  private failingLanes = 0;

  listen(listener: (health: StoreHealth) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  laneFailed(cause: Error): void {
    if (this.failingLanes++ === 0) this.report({ healthy: false, cause });
  }

  laneRecovered(): void {
    if (--this.failingLanes === 0) this.report({ healthy: true });
  }

  private report(health: StoreHealth): void {
    if (this.listeners.size === 0) console.warn(describe(health));
    for (const listener of this.listeners) {
      // A listener's fault must not cost anyone their answer.
      (async () => listener(health))().catch((error) =>
        console.error(`${describe(health)} Its listener threw:`, error),
      );
    }
  }
}

function describe({ cause }: StoreHealth): string {
  return cause
    ? `[rl] The rate-limit store is failing (${cause.message}). onStoreFailure decides until it is back.`
    : '[rl] The rate-limit store is back.';
}
