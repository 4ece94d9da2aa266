import { readFile } from 'node:fs/promises';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  manualClock,
  memoryStore,
  slidingCounter,
  slidingWindow,
  tokenBucket,
} from '@rl/core';
import { storeSuite } from '@rl/core/testing';
import { startRedis } from '@rl/testkit';
import { Redis } from 'ioredis';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { clientForTest, everyLimit, tally, watchedLimiter } from '../test/support';
import { redisStore } from '.';

const server = await startRedis();
const client = new Redis(server.url);
beforeEach(() => client.flushall());
afterAll(async () => {
  client.disconnect();
  await server.stop();
});

// These tests are about what is decided, so a stall of the machine must not count as an outage.
const patient = { deadline: '10s' };
const limiterOf = (limits, options) =>
  createLimiter({ name: 'api', limits, store: redisStore(client, { ...patient, ...options }) });

async function scriptCallsDuring(work) {
  await client.config('RESETSTAT');
  await work();
  const stats = [
    ...(await client.info('commandstats')).matchAll(/cmdstat_eval(?:sha)?:calls=(\d+)/g),
  ];
  return stats.reduce((sum, [, calls]) => sum + Number(calls), 0);
}

describe('store suite', () => {
  for (const { name, run } of storeSuite((clock) => redisStore(client, { ...patient, clock }))) {
    test(name, run);
  }
});

test('every key is a digest with an expiry, whatever the caller sent', async () => {
  const limiter = limiterOf(everyLimit(5));
  const key = `secret {tag} \r\n${'x'.repeat(100_000)}`;
  await limiter.take(key);
  await limiter.block(key, '1m');
  const names = await client.keys('*');
  expect(names).toHaveLength(7);
  for (const name of names) {
    expect(name).toMatch(/^rl1:(blocks|[\w-]{22}[tfwchb]\w{0,6})$/);
    expect(await client.pttl(name)).toBeGreaterThan(0);
  }
});

test('refusals, peeks, refunds and releases leave no keys', async () => {
  const limiter = limiterOf(everyLimit(5));
  await limiter.peek('key');
  await limiter.take('key', { cost: 6 });
  expect(await client.dbsize()).toBe(0);
  const [first, second] = [await limiter.take('key'), await limiter.take('other')];
  await limiter.refund(first);
  expect(await client.dbsize()).toBe(5);
  await client.flushall();
  await limiter.refund(second);
  expect(await client.dbsize()).toBe(0);
});

test.each([
  tokenBucket({ limit: 4, per: '1d', burst: 12 }),
  tokenBucket({ limit: 4, per: '1d', refill: 'stepped' }),
  tokenBucket({ limit: 4000, per: '1d' }),
  fixedWindow({ limit: 9, per: '1d' }),
  slidingCounter({ limit: 9, per: '1d' }),
  slidingWindow({ limit: 9, per: '1d' }),
])('a key outlives its usage, though few charges move its expiry: %j', async (limits) => {
  const clock = manualClock(1e12);
  const limiter = limiterOf(limits, { clock });
  const [hour, untouched] = [3_600_000, 1e11];
  let expiresAt = 0;
  for (let call = 0; call < 150; call++) {
    const cost = call % 7 === 6 ? Math.floor(limits.limit / 4) + 1 : 1;
    const { resetAfterMs } = await limiter.take('key', { cost });
    const [name] = await client.keys('*');
    const left = await client.pttl(name);
    // Under a test's clock a key gets an hour more, less the real time since it was written.
    if (left < untouched / 2) expiresAt = clock.now() + left - hour + 10_000;
    expect(expiresAt).toBeGreaterThanOrEqual(clock.now() + resetAfterMs);
    await client.pexpire(name, untouched);
    clock.advance(call % 40 === 39 ? 100 * hour : ((call * call) % 11) * (call % 3) * 600_000);
  }
});

test('a key outlives its usage after a deployment lowers a rate or shortens a lease', async () => {
  const bucket = (limit) => limiterOf(tokenBucket({ limit, per: '1h', burst: 100 }));
  await bucket(100).take('key', { cost: 91 });
  const { resetAfterMs } = await bucket(10).take('key');
  expect(await client.pttl((await client.keys('*t1h'))[0])).toBeGreaterThan(resetAfterMs);
  for (const lease of ['1h', '1m']) await limiterOf(concurrency({ limit: 2, lease })).take('key');
  expect(
    await client.pttl((await client.keys('*h')).find((name) => name.length === 27)),
  ).toBeGreaterThan(3_000_000);
});

test('state in format 1 is read', async () => {
  const at = 1_800_000_000_000;
  const digest = 'rl1:SZ_On0ku1iZXYlWfwLH6er';
  const entry = Buffer.alloc(26);
  for (const [value, offset] of [
    [at, 0],
    [3, 6],
    [3, 13],
    [at, 20],
  ])
    entry.writeUIntLE(value, offset, 6);
  const packed = Buffer.concat([Buffer.from('rl:'), Buffer.from(Float64Array.of(at, 1, 3).buffer)]);
  await client.mset(`${digest}t1m`, `1${at}`, `${digest}f1m`, `2${at}`, `${digest}c1m`, packed);
  await client.rpush(`${digest}w1m`, entry);
  await client.zadd(`${digest}h`, -3, '#', at + 1000, '4:one', at + 1000, 'another');
  const rules = everyLimit(10).map((rule) => ('per' in rule ? { ...rule, per: '1m' } : rule));
  const limiter = limiterOf(rules, { clock: manualClock(at) });
  expect((await limiter.peek('key')).limits.map(({ remaining }) => remaining)).toEqual([
    9, 8, 7, 6, 5,
  ]);
  await client.mset(`${digest}b`, `1${at + 500}`, 'rl1:blocks', `1${at + 500}`);
  expect(await limiter.peek('key')).toMatchObject({ reason: 'blocked', retryAfterMs: 500 });
});

test('a block made elsewhere holds at once, for its key alone', async () => {
  const limits = tokenBucket({ limit: 5, per: '1m' });
  const [limiter, elsewhere] = [limiterOf(limits), limiterOf(limits)];
  await limiter.take('banned');
  await elsewhere.block('banned', '1h');
  await elsewhere.block('briefly', 1);
  expect(await tally(limiter, 100, (index) => (index % 2 ? 'banned' : 'other'))).toEqual({
    allowed: 5,
    degraded: 0,
  });
  expect((await limiter.peek('banned')).reason).toBe('blocked');
});

test('a lookup of a block alone, as a reshard leaves, spoils no batch', async () => {
  const store = redisStore(client, patient);
  const limiter = createLimiter({ name: 'api', limits: everyLimit(5), store });
  const lookup = [{ meter: limiter.blocks, key: 'key', cost: 1 }];
  const answers = await Promise.all([
    store.decide(lookup, true, ([one]) => one),
    limiter.take('key'),
  ]);
  expect(answers).toMatchObject(Array(2).fill({ allowed: true, degraded: false }));
});

test('calls made together travel together', async () => {
  const limiter = limiterOf(tokenBucket({ limit: 5, per: '1m' }));
  expect(await scriptCallsDuring(() => tally(limiter, 320, String))).toBe(10);
});

test.each([
  { together: 6, batches: 1 },
  { together: 24, batches: 2 },
  { together: 64, batches: 2 },
  { together: 200, batches: 4 },
  { together: 1280, batches: 10 },
])('a steady $together calls at once go in $batches batches', async ({ together, batches }) => {
  const limiter = limiterOf(tokenBucket({ limit: 1000, per: '1m' }));
  const turn = () => tally(limiter, together, String);
  for (let earlier = 0; earlier < 40; earlier++) await turn();
  expect(await scriptCallsDuring(turn)).toBe(batches);
});

test('a refused key is refused locally, for a second at most, and at that cost only', async () => {
  const clock = manualClock(1e12);
  const limits = fixedWindow({ limit: 5, per: '1h' });
  const [limiter, elsewhere] = [limiterOf(limits, { clock }), limiterOf(limits, { clock })];
  await limiter.take('key', { cost: 4 });
  await limiter.take('key', { cost: 2 });
  expect((await limiter.take('key')).allowed).toBe(true);
  await limiter.take('key');
  clock.advance(999);
  expect(await scriptCallsDuring(() => tally(limiter, 100))).toBe(0);
  await elsewhere.reset('key');
  expect(await limiter.take('key')).toMatchObject({ allowed: false, retryAfterMs: 3_599_001 });
  clock.advance(1);
  expect((await limiter.take('key')).allowed).toBe(true);
});

test('refusals by two limiters are both kept, and a refund or reset of any key involved is seen', async () => {
  const store = redisStore(client, { ...patient, clock: manualClock(1e12) });
  const [own, common] = ['own', 'common'].map((name) =>
    createLimiter({ name, limits: fixedWindow({ limit: 1, per: '1h' }), store }),
  );
  const takeBoth = () => Promise.all([own.take('key'), common.take('key')]);
  const [, taken] = await takeBoth();
  await takeBoth();
  expect(await scriptCallsDuring(() => takeBoth().then(takeBoth))).toBe(0);
  const also = [{ limiter: own, key: 'other' }];
  expect((await common.take('key', { also })).allowed).toBe(false);
  await common.refund(taken);
  expect((await common.take('key', { also })).allowed).toBe(true);
  await own.reset('other');
  expect((await common.take('key', { also })).allowed).toBe(false);
  await common.reset('key');
  expect((await common.take('key', { also })).allowed).toBe(true);
});

test.each([
  ['text', (name) => client.set(name, 'not ours')],
  ['a hash', (name) => client.hset(name, 'a', 'b')],
  ['a list', (name) => client.rpush(name, 'a', 'x'.repeat(26))],
  ['a sorted set', (name) => client.zadd(name, 1, 'a')],
])('a key that holds %s fails nobody, and its limit holds again', async (_, spoil) => {
  const limiter = limiterOf(everyLimit(3));
  await limiter.take('spoiled');
  for (const name of await client.keys('*')) await client.del(name).then(() => spoil(name));
  const keyOf = (index) => (index % 2 ? 'spoiled' : 'sound');
  expect(await tally(limiter, 20, keyOf)).toEqual({ allowed: 6, degraded: 0 });
});

test('a long log is trimmed, searched and refunded exactly', async () => {
  const clock = manualClock(1e12);
  const limiter = limiterOf(slidingWindow({ limit: 5000, per: '1m' }), { clock });
  const takes = Array.from({ length: 5000 }, () => {
    clock.advance(1);
    return limiter.take('key');
  });
  await limiter.refund((await Promise.all(takes))[3000]);
  expect(await limiter.take('key', { cost: 4001 })).toMatchObject({ retryAfterMs: 59_001 });
  clock.advance(57_500);
  expect((await limiter.peek('key')).remaining).toBe(2501);
});

test.each([1, 3])(
  'a long log gives the waits that memory gives, from either end: costs up to %i',
  async (largest) => {
    const clock = manualClock(1e12);
    const waitsOn = async (store) => {
      const limiterAt = (limit) =>
        createLimiter({ name: 'api', limits: slidingWindow({ limit, per: '1h' }), store });
      const limiter = limiterAt(10_000);
      const takes = Array.from({ length: 3000 }, (_, index) => {
        clock.advance(1);
        return limiter.take('key', { cost: 1 + (index % largest) });
      });
      const [oldest] = await Promise.all(takes);
      const peeks = () =>
        [7, 1400, 1600, 2990].flatMap((limit) =>
          [1, 2, 5].map((cost) => limiterAt(limit).peek('key', { cost })),
        );
      // All in one batch, in which the refund outdates what the first searches found.
      const [before, , after] = [peeks(), limiter.refund(oldest), peeks()];
      return (await Promise.all([...before, ...after])).map(({ retryAfterMs }) => retryAfterMs);
    };
    const expected = await waitsOn(memoryStore({ clock }));
    expect(Math.min(...expected)).toBeGreaterThan(0);
    expect(await waitsOn(redisStore(client, { ...patient, clock }))).toEqual(expected);
  },
);

test.each([
  { keyPrefix: 'shop:' },
  { lazyConnect: true },
  { enableOfflineQueue: false },
  { enableAutoPipelining: true },
  { stringNumbers: true },
  { protocol: 2 },
])('a client with %j works, and keeps its options', async (options) => {
  const own = clientForTest(server.url, options);
  const before = { ...own.options };
  const { limiter } = watchedLimiter(own, { limits: everyLimit(10) }, patient);
  expect(await tally(limiter, 15)).toEqual({ allowed: 10, degraded: 0 });
  expect(await client.keys(`${options.keyPrefix ?? ''}rl1:*`)).toHaveLength(5);
  expect(own.options).toEqual(before);
});

test("the manual's ACL is enough for every operation", async () => {
  const manual = await readFile(new URL('../../../docs/redis.md', import.meta.url), 'utf8');
  await client.call(.../^ACL SETUSER .*/m.exec(manual)[0].split(' '));
  const own = clientForTest(server.url, { username: 'rl', password: 'password' });
  const clock = manualClock(1e12);
  const limits = [slidingWindow({ limit: 9, per: '30s' }), ...everyLimit(9)];
  const { limiter, reports } = watchedLimiter(own, { limits }, { ...patient, clock });
  const taken = [];
  for (let call = 0; call < 4; call++) {
    taken.push(await limiter.take('key'));
    clock.advance('8s');
  }
  await limiter.refund(taken[2]);
  await limiter.block('key', '1m');
  await limiter.reset('key');
  expect(reports).toEqual([]);
});

test('bad input is refused at once', () => {
  expect(() => redisStore('redis://localhost')).toThrow(/ioredis client/);
  expect(() => redisStore(client, { deadlin: 5 })).toThrow(/Did you mean "deadline"/);
  expect(() => redisStore(client, { partitions: 0 })).toThrow(/partitions must be/);
});
