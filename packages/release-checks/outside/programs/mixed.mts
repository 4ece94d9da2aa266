// One program that both imports and requires the packages, and hands values between the copies.
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import * as client from '@rl/client';
import * as core from '@rl/core';
import * as testing from '@rl/core/testing';
import * as http from '@rl/http';
import * as adapter from '@rl/http/fetch';
import * as rules from '@rl/http/rules';
import * as redis from '@rl/redis';
import { Redis } from 'ioredis';
import cjs from './required.cjs';

const esm = { client, core, testing, http, adapter, rules, redis };
assert.notEqual(esm.core.createLimiter, cjs.core.createLimiter);

const connection = new Redis(process.env.REDIS_URL as string);
const request = (): Request => new Request('http://localhost/', { headers: { 'X-API-Key': 'a' } });
const ok = (): Response => new Response('ok');

async function assertAdmitsTwo(handler: (request: Request) => Promise<Response>): Promise<void> {
  for (const status of [200, 200, 429]) assert.equal((await handler(request())).status, status);
}

async function mix(one: typeof esm, other: typeof cjs): Promise<void> {
  const limits = other.core.slidingWindow({ limit: 2, per: '1h' });
  const stores = [
    other.core.memoryStore(),
    other.redis.redisStore(connection, { deadline: '10s' }),
  ];
  for (const store of stores) {
    // Limiters of one name share a quota.
    const options = { name: crypto.randomUUID(), limits, store };
    const [first, second] = [one.core.createLimiter(options), other.core.createLimiter(options)];
    const decision = await first.take('a', { cost: 2 });
    assert.deepEqual([decision.allowed, decision.degraded], [true, false]);
    assert.equal((await second.take('a')).allowed, false);
    await first.refund(decision);
    assert.equal((await second.take('a')).allowed, true);

    const key = one.http.apiKey();
    const policy = other.http.createPolicy({ name: crypto.randomUUID(), limits, key, store });
    await assertAdmitsTwo(one.adapter.rateLimit(policy, ok));
  }

  // A policy that a request meets twice charges it once.
  const policy = one.http.createPolicy({ limits, key: other.http.apiKey() });
  await assertAdmitsTwo(one.adapter.rateLimit(policy, other.adapter.rateLimit(policy, ok)));

  await writeFile('mixed.json', JSON.stringify({ key: { header: 'X-API-Key' }, limits: [limits] }));
  const loaded = await other.rules.loadRules('mixed.json', { store: one.core.memoryStore() });
  await assertAdmitsTwo(one.adapter.rateLimit(loaded, ok));

  const limiter = other.core.createLimiter({ limits, queue: { size: 1, maxWait: '1s' } });
  const quotaFetch = one.client.createFetch({ limiter, maxWait: '1s', fetch: async () => ok() });
  for (const _ of [1, 2]) assert.equal((await quotaFetch(request())).status, 200);
  await assert.rejects(quotaFetch(request()), other.client.RateLimitError);
}

await mix(esm, cjs);
await mix(cjs, esm);

// In CommonJS the suite has a copy of the limiter, apart from the main entry's.
for (const { core } of [cjs, esm]) {
  for (const { run } of cjs.testing.storeSuite((clock) => core.memoryStore({ clock }))) await run();
}

connection.disconnect();
console.log('ok');
