import { fork } from 'node:child_process';
import { once } from 'node:events';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  slidingCounter,
  slidingWindow,
  tokenBucket,
} from '@rl/core';
import { startRedis } from '@rl/testkit';
import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import { redisStore } from '../src';

/** One of each algorithm, over a period so long that nothing comes back during a test. */
export const everyLimit = (limit) => [
  tokenBucket({ limit, per: '10y' }),
  fixedWindow({ limit, per: '10y' }),
  slidingWindow({ limit, per: '10y' }),
  slidingCounter({ limit, per: '100y' }),
  concurrency({ limit }),
];

export async function serverForTest(options) {
  const server = await startRedis(options);
  onTestFinished(server.stop);
  return server;
}

export function clientForTest(...args) {
  const client = new Redis(...args);
  onTestFinished(() => client.disconnect());
  return client;
}

/** A limiter of 10 under default options, with its store's health reports. */
export function watchedLimiter(client, options, storeOptions) {
  const store = redisStore(client, storeOptions);
  const reports = [];
  store.onHealthChange(({ healthy, cause }) => reports.push(healthy ? 'healthy' : cause.message));
  const limits = fixedWindow({ limit: 10, per: '1h' });
  const limiter = createLimiter({ name: 'api', limits, store, ...options });
  const recovery = () => expect.poll(() => reports.at(-1), { timeout: 30_000 }).toBe('healthy');
  return { limiter, store, reports, recovery };
}

export async function tally(limiter, calls, keyOf = () => 'key') {
  const decisions = await Promise.all(
    Array.from({ length: calls }, (_, index) => limiter.take(keyOf(index))),
  );
  const count = (field) => decisions.filter((decision) => decision[field]).length;
  return { allowed: count('allowed'), degraded: count('degraded') };
}

/** Another process, which fires `calls` at once when told to, and keeps what it is granted. */
export async function startCaller(url, limits, calls) {
  const child = fork(new URL('caller.js', import.meta.url), [
    JSON.stringify({ url, limits, calls }),
  ]);
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child, 'message');
  const fire = async () => {
    child.send('fire');
    return (await once(child, 'message'))[0];
  };
  return { child, fire };
}
