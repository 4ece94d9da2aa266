import { createLimiter, fixedWindow, slidingWindow } from '@rl/core';
import { storeSuite } from '@rl/core/testing';
import { startCluster, startClusterNode } from '@rl/testkit';
import { Cluster } from 'ioredis';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { redisStore } from '../src';
import { everyLimit, tally, watchedLimiter } from './support';

const cluster = await startCluster();
const [first, second, third] = cluster.shards;
const client = new Cluster(cluster.nodes);
afterAll(async () => {
  client.disconnect();
  await cluster.stop();
});

const patient = { deadline: '10s' };
const keys = Array.from({ length: 120 }, (_, index) => `caller-${index}`);
const flush = () => Promise.all(cluster.shards.map((shard) => shard.call('flushall')));
const degradedKeys = async (limiter) => {
  const decisions = await Promise.all(keys.map((key) => limiter.peek(key)));
  return keys.filter((_, index) => decisions[index].degraded);
};

describe('store suite', () => {
  const createStore = (clock) => redisStore(client, { ...patient, clock });
  for (const { name, run } of storeSuite(createStore)) test(name, run);
});

test('keys spread evenly over the shards, under keyPrefix too', async () => {
  await flush();
  const prefixed = new Cluster(cluster.nodes, { redisOptions: { keyPrefix: 'shop:' } });
  onTestFinished(() => prefixed.disconnect());
  const { limiter } = watchedLimiter(prefixed, { name: 'spread' }, patient);
  expect(await tally(limiter, 3000, (index) => `key-${index}`)).toEqual({
    allowed: 3000,
    degraded: 0,
  });
  for (const shard of cluster.shards) {
    expect((await shard.call('keys', 'shop:rl1:*')).length).toBeGreaterThan(850);
  }
});

test('limits on different slots never over-admit, and charge only those admitted', async () => {
  const { limiter: own, store } = watchedLimiter(client, { name: 'own' }, patient);
  const common = createLimiter({
    name: 'common',
    limits: slidingWindow({ limit: 50, per: '1h' }),
    store,
  });
  const decisions = await Promise.all(
    keys.map((key) => common.take('all', { also: [{ limiter: own, key }] })),
  );
  expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(50);
  for (const [index, key] of keys.entries()) {
    expect((await own.peek(key)).remaining).toBe(decisions[index].allowed ? 9 : 10);
  }
});

test('resharding under load loses no counts', async () => {
  await flush();
  const { limiter, reports } = watchedLimiter(
    client,
    { name: 'moving', limits: everyLimit(1e6) },
    patient,
  );
  let rounds = 0;
  const round = async () => {
    expect(await tally(limiter, keys.length, (index) => keys[index])).toEqual({
      allowed: 120,
      degraded: 0,
    });
    rounds++;
  };
  await round();
  const [from, to] = await Promise.all(
    [first, second].map((shard) => shard.call('cluster', 'myid')),
  );
  const slot = await first.call('cluster', 'keyslot', await first.call('randomkey'));
  await second.call('cluster', 'setslot', slot, 'importing', from);
  await first.call('cluster', 'setslot', slot, 'migrating', to);
  // A few keys at a time, so that one caller's limits are on both sides while it calls.
  for (let moving = [null]; moving.length > 0; ) {
    moving = await first.call('cluster', 'getkeysinslot', slot, 4);
    await Promise.all([
      round(),
      first.call('migrate', '127.0.0.1', second.port, '', 0, 5000, 'keys', ...moving),
    ]);
  }
  for (const shard of [second, first, third])
    await shard.call('cluster', 'setslot', slot, 'node', to);
  await round();

  for (const key of keys) {
    const { limits } = await limiter.peek(key);
    expect(limits.map(({ limit, remaining }) => limit - remaining)).toEqual(Array(5).fill(rounds));
  }
  expect(reports).toEqual([]);
});

test('a frozen shard degrades only its own keys', async () => {
  const { limiter, reports, recovery } = watchedLimiter(client, { name: 'frozen' });
  expect(await degradedKeys(limiter)).toEqual([]);
  third.freeze();
  onTestFinished(third.thaw);
  const { length } = await degradedKeys(limiter);
  expect(length).toBeGreaterThan(25);
  expect(length).toBeLessThan(55);
  third.thaw();
  await recovery();
  expect([await degradedKeys(limiter), reports.length]).toEqual([[], 2]);
});

test('a dead shard degrades only its own keys, until its replica takes over', async () => {
  await flush();
  const replica = await startClusterNode();
  onTestFinished(replica.stop);
  const id = await third.call('cluster', 'myid');
  await replica.meet(third);
  const eventually = (read) => expect.poll(read, { timeout: 30_000 });
  await eventually(() => replica.call('cluster', 'replicate', id)).toBe('OK');
  const replicaId = await replica.call('cluster', 'myid');
  for (const shard of [first, second]) {
    await eventually(() => shard.call('cluster', 'nodes')).toContain(replicaId);
  }
  const limits = fixedWindow({ limit: 1, per: '1h' });
  const { limiter, reports, recovery } = watchedLimiter(client, { name: 'dead', limits });
  const everyone = () => tally(limiter, keys.length, (index) => keys[index]);
  expect(await everyone()).toEqual({ allowed: 120, degraded: 0 });
  const owned = await third.call('dbsize');
  await eventually(() => replica.call('dbsize')).toBe(owned);

  await third.stop();
  expect(await everyone()).toEqual({ allowed: owned, degraded: owned });
  expect(await everyone()).toEqual({ allowed: 0, degraded: owned });
  await replica.call('cluster', 'failover', 'takeover');
  await recovery();
  expect([await everyone(), reports.length]).toEqual([{ allowed: 0, degraded: 0 }, 2]);
});
