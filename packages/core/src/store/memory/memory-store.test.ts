import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  manualClock,
  memoryStore,
  slidingWindow,
  tokenBucket,
} from '../..';
import { storeSuite } from '../../testing';

describe('store suite', () => {
  for (const { name, run } of storeSuite((clock) => memoryStore({ clock }))) test(name, run);
});

afterEach(() => vi.useRealTimers());

const inChild = async (code) => {
  const core = new URL('../../../dist/index.js', import.meta.url);
  const args = [
    '--expose-gc',
    '--input-type=module',
    '-e',
    `import * as rl from '${core}';${code}`,
  ];
  return (await promisify(execFile)(process.execPath, args, { timeout: 50_000 })).stdout.trim();
};

test('refusals, peeks, refunds and releases leave no state', async () => {
  const store = memoryStore();
  const limits = [
    tokenBucket({ limit: 2, per: '1h' }),
    slidingWindow({ limit: 2, per: '1h' }),
    concurrency({ limit: 2 }),
  ];
  const limiter = createLimiter({ limits, store });
  await limiter.peek('key');
  limiter.takeSync('key', { cost: 3 });
  limiter.takeSync('key', { cost: 0 });
  expect(store.size).toBe(0);
  const decision = limiter.takeSync('key');
  expect(store.size).toBe(3);
  await limiter.refund(decision);
  expect(store.size).toBe(0);
});

test('limiters without a name share nothing', () => {
  const options = { limits: fixedWindow({ limit: 1, per: '1m' }), store: memoryStore() };
  expect(createLimiter(options).takeSync('key').allowed).toBe(true);
  expect(createLimiter(options).takeSync('key').allowed).toBe(true);
});

test.each([tokenBucket, slidingWindow])(
  'idle state goes in small steps, and live state stays: %o',
  (limit) => {
    vi.useFakeTimers();
    const clock = manualClock();
    const store = memoryStore({ clock });
    const limiter = createLimiter({ limits: limit({ limit: 3, per: '1m' }), store });
    for (let index = 0; index < 20_000; index++) limiter.takeSync(`idle-${index}`);
    clock.advance('59s');
    for (let index = 0; index < 200; index++)
      limiter.takeSync(`live-${index}`, { cost: 1 + (index % 3) });
    clock.advance('1s');

    vi.advanceTimersToNextTimer();
    expect(store.size).toBeGreaterThanOrEqual(19_200);
    vi.advanceTimersByTime(100);
    expect(store.size).toBe(200);
    for (let index = 0; index < 200; index++) {
      expect(limiter.takeSync(`live-${index}`, { cost: 0 }).remaining).toBe(2 - (index % 3));
    }
    clock.advance('1m');
    vi.advanceTimersByTime(6000);
    expect([store.size, vi.getTimerCount()]).toEqual([0, 0]);
  },
);

test.each([
  [1, 10],
  [100, 10],
  [100, 5000],
])('a flood frees nobody who is held back: limit %i, keys of %i', async (limit, length) => {
  const store = memoryStore({ clock: manualClock(), maxBytes: 2_000_000 });
  const limiter = createLimiter({ limits: fixedWindow({ limit, per: '1m' }), store });
  const slots = createLimiter({ limits: concurrency({ limit: 1 }), store });
  const abusers = Array.from({ length: 300 }, (_, index) => `abuser-${index}`);
  for (const key of abusers) for (const cost of [limit, 1]) limiter.takeSync(key, { cost });
  await limiter.block('banned', '1h');
  slots.takeSync('checkout');

  let served = 0;
  for (let index = 0; index < 60_000; index++) {
    served += limiter.takeSync(String(index).padStart(length, 'x')).allowed;
  }
  expect(served).toBe(60_000);
  expect(store.size).toBeLessThan(2_000_000 / (128 + length) + 302);
  expect([...abusers, 'banned'].filter((key) => limiter.takeSync(key).allowed)).toEqual([]);
  expect(slots.takeSync('checkout').allowed).toBe(false);
});

test.each(['tokenBucket', 'slidingWindow'])(
  'five million keys hold under 256 MB: %s',
  async (limit) => {
    const megabytes = await inChild(`
    const limiter = rl.createLimiter({ limits: rl.${limit}({ limit: 100, per: '1d' }) });
    for (let index = 0; index < 5e6; index++) limiter.takeSync('customer-api-key-' + index);
    gc(); gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    console.log((heapUsed + arrayBuffers) / 1e6, limiter.store.size);`);
    const [used, size] = megabytes.split(' ').map(Number);
    expect(used).toBeLessThan(256);
    expect(size).toBeGreaterThan(500_000);
  },
);

test('a process stays for a waiter, and exits when nothing else is left', async () => {
  const output = await inChild(`
    const slow = rl.createLimiter({ limits: rl.tokenBucket({ limit: 1, per: '30d' }) });
    slow.takeSync('key');
    const quick = rl.createLimiter({ limits: rl.tokenBucket({ limit: 1, per: 50 }) });
    await quick.wait('key');
    console.log((await quick.wait('key')).allowed);`);
  expect(output).toBe('true');
});

test('a flood spares a long log, and blocks on keys that share a shard', async () => {
  const clock = manualClock();
  const store = memoryStore({ clock, maxBytes: 2_000_000 });
  const limiter = createLimiter({ limits: slidingWindow({ limit: 5000, per: '1h' }), store });
  const banned = Array.from(
    { length: 500 },
    (_, index) => `${10_000 + index}@customers.example.com`,
  );
  for (const key of banned) await limiter.block(key, '1h');
  while (limiter.takeSync('heavy').allowed) clock.advance(1);
  for (let index = 0; index < 60_000; index++) limiter.takeSync(`flood-${index}`);
  expect([...banned, 'heavy'].filter((key) => limiter.takeSync(key).allowed)).toEqual([]);
});

test('a flood through many limiters stays within the store, and spares a quiet one', () => {
  const store = memoryStore({ clock: manualClock(), maxBytes: 2_000_000 });
  const limits = fixedWindow({ limit: 10, per: '1m' });
  const [quiet, ...flooded] = Array.from({ length: 21 }, () => createLimiter({ limits, store }));
  quiet.takeSync('regular');
  for (let index = 0; index < 60_000; index++) flooded[index % 20].takeSync(`flood-${index}`);
  expect(store.size).toBeGreaterThan(12_000);
  expect(store.size).toBeLessThan(2_000_000 / 128);
  expect(quiet.takeSync('regular').remaining).toBe(8);
});

test('a store full of throttled keys still limits a newcomer', () => {
  const store = memoryStore({ clock: manualClock(), maxBytes: 200_000 });
  const limiter = createLimiter({ limits: fixedWindow({ limit: 10, per: '1m' }), store });
  for (let index = 0; index < 5000; index++)
    for (const cost of [10, 1]) limiter.takeSync(`abuser-${index}`, { cost });
  expect(
    Array.from({ length: 50 }, () => limiter.takeSync('new')).filter(({ allowed }) => allowed),
  ).toHaveLength(10);
});

test('a key cut from a long header does not keep the header', async () => {
  const megabytes = await inChild(`
    globalThis.limiter = rl.createLimiter({ limits: rl.tokenBucket({ limit: 100, per: '1d' }) });
    for (let index = 0; index < 10_000; index++) {
      limiter.takeSync(Buffer.from('x'.repeat(8000) + 'session-of-caller-' + index).toString().slice(8000));
    }
    gc(); gc();
    console.log(process.memoryUsage().heapUsed / 1e6);`);
  expect(Number(megabytes)).toBeLessThan(20);
});
