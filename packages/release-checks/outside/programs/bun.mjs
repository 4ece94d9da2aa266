// Core, the Hono adapter and the client, on Bun's own server and fetch.
import assert from 'node:assert/strict';
import { createClient, createFetch } from '@rl/client';
import { createLimiter, manualClock, memoryStore, slidingWindow, tokenBucket } from '@rl/core';
import { rateLimit } from '@rl/http/hono';
import { Hono } from 'hono';

const clock = manualClock(0);
const limits = tokenBucket({ limit: 100, per: '1m', burst: 1 });
const limiter = createLimiter({ limits, store: memoryStore({ clock }) });
assert.equal((await limiter.take('a')).allowed, true);
assert.equal((await limiter.take('a')).retryAfterMs, 600);
clock.advance(600);
assert.equal(limiter.takeSync('a').allowed, true);

const limit = (per) => rateLimit({ limits: slidingWindow({ limit: 3, per }) });
const app = new Hono()
  .get('/hourly', limit('1h'), (context) => context.text('ok'))
  .get('/paced', limit('1s'), (context) => context.text('ok'));
const server = Bun.serve({ hostname: '127.0.0.1', port: 0, fetch: app.fetch });

async function statuses(send, path) {
  const calls = Array.from({ length: 5 }, () => send(new URL(path, server.url)));
  return (await Promise.all(calls)).map(({ status }) => status).sort();
}
assert.deepEqual(await statuses(fetch, '/hourly'), [200, 200, 200, 429, 429]);
assert.deepEqual(await statuses(createFetch({ retries: 0 }), '/paced'), Array(5).fill(200));
assert.equal(await createClient({ baseUrl: server.url }).get('paced').text(), 'ok');

await server.stop();
console.log('ok');
