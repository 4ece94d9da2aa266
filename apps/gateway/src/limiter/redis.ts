import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { createLimiter, fixedWindow, type Store } from '@rl/core';
import { redisStore } from '@rl/redis';
import { redisClient } from './redis-client';

/** A store on a Redis client of its own. */
export interface RedisLink {
  store: Store;
  /** Connects, and resolves when that works, fails or has taken `waitMs`. It keeps trying. */
  connect(waitMs: number): Promise<void>;
  /** Keeps asking the store something, so that it reports an outage though no request meets it. */
  keepProbing(): void;
  /** Lets the last calls arrive, and disconnects. */
  close(): Promise<void>;
}

const QUIT_WAIT_MS = 1000;
const PROBE_EVERY_MS = 1000;

/** Makes the store for a Redis URL. Nothing is sent until it is connected or used. */
export function openRedis(url: string, deadline: number | undefined): RedisLink {
  const client = redisClient(url);
  const store = redisStore(client, { deadline });
  let prober: NodeJS.Timeout | undefined;
  return {
    store,
    async connect(waitMs) {
      // The store hears of a failure from the client, and reports it with its cause.
      client.connect().catch(() => {});
      await once(client, 'ready', { signal: AbortSignal.timeout(waitMs) }).catch(() => {});
    },
    keepProbing() {
      const limits = fixedWindow({ limit: 1, per: '1s' });
      const limiter = createLimiter({ name: 'gateway probe', limits, store });
      const probe = (): void => void limiter.peek('probe');
      probe();
      prober = setInterval(probe, PROBE_EVERY_MS).unref();
    },
    async close() {
      clearInterval(prober);
      // The slots of the last requests are released in a batch that leaves on the next turn.
      await nextTurn();
      if (client.status === 'ready') {
        const quit = client.quit().catch(() => {});
        await Promise.race([quit, sleep(QUIT_WAIT_MS, undefined, { ref: false })]);
      }
      client.disconnect();
    },
  };
}
