import type { StoreHealth } from '../store';

/** The cause may change while a server restarts, but one that lasts is news to whoever is on call. */
const QUIET_MS = 30_000;

/** Reports an outage once when its first lane fails, and once when its last lane is back. */
export class Health {
  private readonly listeners = new Set<(health: StoreHealth) => void>();
  private readonly failingLanes = new Set<number>();
  private reported = { message: '', at: 0 };

  listen(listener: (health: StoreHealth) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  laneFailed(lane: number, cause: Error): void {
    const now = performance.now();
    const isNewCause = cause.message !== this.reported.message && now - this.reported.at > QUIET_MS;
    const isNews = this.failingLanes.size === 0 || isNewCause;
    this.failingLanes.add(lane);
    if (!isNews) return;
    this.reported = { message: cause.message, at: now };
    this.report({ healthy: false, cause });
  }

  laneRecovered(lane: number): void {
    this.failingLanes.delete(lane);
    if (this.failingLanes.size === 0) this.report({ healthy: true });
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
