import { concurrency } from '@rl/core';
import { redisStore } from '@rl/redis';
import { startRedis } from '@rl/testkit';
import { Redis } from 'ioredis';
import { Registry } from 'prom-client';
import { expect, onTestFinished, test } from 'vitest';
import { collectMetrics } from '../src/prometheus';
import { loadRules } from '../src/rules';
import { frameworks } from './frameworks';
import { ask, call, eventually, perMinute } from './support';

const definition = {
  key: { header: 'X-API-Key' },
  limits: perMinute(100),
  routes: [
    { path: '/pay', onStoreFailure: 'deny' },
    { path: '/buy', sharedLimits: concurrency({ limit: 1 }), queue: { size: 1 } },
    { path: '/trial', limits: perMinute(1), shadow: true },
  ],
};

async function start() {
  const server = await startRedis();
  onTestFinished(server.stop);
  const instance = async () => {
    const client = new Redis(server.url).on('error', () => {});
    onTestFinished(() => client.disconnect());
    await client.ping();
    return loadRules(definition, { store: redisStore(client) });
  };
  return { server, instance };
}

test('two frameworks on one Redis admit exactly the limit between them', async () => {
  const { instance } = await start();
  const ports = [];
  for (const name of ['Express 5', 'Fastify']) {
    ports.push(await frameworks[name].serve([await instance()], async () => ({ body: 'ok' })));
  }
  const calls = Array.from({ length: 130 }, (_, index) =>
    call(ports[index % 2], '/', { 'x-api-key': 'k' }),
  );
  const counts = { 200: 0, 429: 0 };
  for (const { status } of await Promise.all(calls)) counts[status]++;
  expect(counts).toEqual({ 200: 100, 429: 30 });
});

test('a request queues for a slot that another instance holds', async () => {
  const { instance } = await start();
  const [here, there] = [await instance(), await instance()];
  const holder = await ask(there, '/buy', { key: 'a' });
  const requests = ['b', 'b'].map((key) => ask(here, '/buy', { key }));
  expect((await Promise.race(requests)).status).toBe(429);
  holder.finish();
  const admitted = (await Promise.all(requests)).filter(({ status }) => status === 200);
  expect(admitted).toMatchObject([{ remaining: 99 }]);
});

test('shadow mode reports from Redis', async () => {
  const rules = await (await start()).instance();
  const outcomes = [];
  rules.onDecision(({ outcome }) => outcomes.push(outcome));
  await ask(rules, '/trial');
  expect((await ask(rules, '/trial')).status).toBe(200);
  await eventually(() => expect(outcomes).toEqual(['allowed', 'shadowed']));
});

test('while Redis hangs the API stays up, a deny route gives 503, and both are seen', async () => {
  const { server, instance } = await start();
  const rules = await instance();
  const registry = new Registry();
  const health = [];
  collectMetrics(rules, { registry });
  rules.onHealthChange(({ healthy }) => health.push(healthy));

  server.freeze();
  expect((await ask(rules)).status).toBe(200);
  const denied = await ask(rules, '/pay');
  expect([denied.status, Object.keys(denied.headers)]).toEqual([503, ['retry-after']]);
  expect(await registry.metrics()).toContain(
    'rl_degraded_total{policy="default",plan="default"} 2',
  );

  server.thaw();
  await eventually(async () => expect((await ask(rules, '/pay')).status).toBe(200));
  expect(health).toEqual([false, true]);
});
