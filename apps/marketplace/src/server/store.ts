import { once } from 'node:events';
import { memoryStore, type Store } from '@rl/core';
import { redisStore } from '@rl/redis';
import { Redis } from 'ioredis';

/** Counts in Redis if there is a URL, else in memory. A Redis that is down does not stop the demo. */
export async function openStore(redisUrl: string | undefined): Promise<Store> {
  if (!redisUrl) return memoryStore();
  const redis = new Redis(redisUrl);
  const store = redisStore(redis);
  await once(redis, 'ready', { signal: AbortSignal.timeout(3000) }).catch((error) =>
    console.warn(`Redis is not ready (${error.message}). Counting in memory until it is.`),
  );
  return store;
}
