import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import {
  concurrency,
  createLimiter,
  fixedWindow,
  InputError,
  manualClock,
  memoryStore,
  parseDuration,
  parseLimit,
  sharedStore,
  slidingWindow,
  tokenBucket,
} from '..';
import { rateLimits } from '../testing/guarantees';

afterEach(() => vi.useRealTimers());

const limits = tokenBucket({ limit: 1, per: '1s' });
const limiter = createLimiter({ limits });
const shared = sharedStore({ run: () => {} });

test.each([
  [() => tokenBucket({ limit: -1, per: '1s' }), /limit must be a whole number.* -1/],
  [() => tokenBucket({ limit: 1.5, per: '1s' }), /limit must be a whole number.* 1.5/],
  [() => tokenBucket({ limit: Number.NaN, per: '1s' }), /NaN/],
  [() => tokenBucket({ limit: 5, per: '1s', burst: 0 }), /burst must be.* from 1/],
  [() => tokenBucket({ limit: 5, per: '1s', brust: 9 }), /"brust". Did you mean "burst"/],
  [() => tokenBucket({ limit: 5, per: '1s', refill: 'step' }), /"stepped", but got "step"/],
  [() => fixedWindow({ limit: 5, per: '1 month' }), /per must be .*"1 month"/],
  [() => fixedWindow({ limit: 5, per: '60' }), /per must be .*"60"/],
  [() => fixedWindow({ limit: 5, per: 0 }), /per must be/],
  [() => slidingWindow({ limit: 5 }), /per must be .*undefined/],
  [() => concurrency({ limit: 5, per: '1s' }), /no option "per"/],
  [() => parseLimit({ limit: 5, per: '1s' }), /algorithm must be one of/],
  [() => createLimiter({ limits: [] }), /from 1 to 32 limits/],
  [() => createLimiter({ limit: limits }), /Did you mean "limits"/],
  [() => createLimiter({ limits, store: {} }), /store must be a store/],
  [() => createLimiter({ limits, store: shared }), /name must be given with a shared store/],
  [() => createLimiter({ limits, onStoreFailure: 'open' }), /"open"/],
  [() => createLimiter({ limits, queue: { maxwait: 1 } }), /Did you mean "maxWait"/],
  [() => createLimiter({ name: 'a', limits, store: shared }).takeSync('key'), /memory store/],
  [() => limiter.take(''), /key must be a non-empty string, but got ""/],
  [() => limiter.takeSync(42), /key must be .* 42/],
  [() => limiter.reset(undefined), /key must be .* undefined/],
  [() => limiter.wait('key', { cost: -1 }), /cost must be .* -1/],
  [() => limiter.peek('key', { cots: 2 }), /Did you mean "cost"/],
  [() => limiter.take('key', 2), /must be an object, but got 2/],
  [() => limiter.take('key', { also: [{ limiter, key: 'key' }] }), /twice/],
  [
    () => limiter.take('key', { also: [{ limiter: createLimiter({ limits }), key: 'b' }] }),
    /same store/,
  ],
  [() => limiter.block('key', 'soon'), /"soon"/],
  [() => limiter.refund({ allowed: true }), /decision must be/],
])('misuse throws at once: %s', (misuse, message) => {
  expect(misuse).toThrow(InputError);
  expect(misuse).toThrow(message);
});

test.each([
  [250, 250],
  ['500ms', 500],
  ['1.1s', 1100],
  [' 1 Minute ', 60_000],
  ['hour', 3_600_000],
  ['30d', 2_592_000_000],
])('%j is %i ms', (text, ms) => expect(parseDuration(text)).toBe(ms));

test('a logged decision does not show its key', () => {
  const decision = createLimiter({ limits }).takeSync('secret');
  expect(inspect([decision, decision.limits], { depth: 9, showHidden: true })).not.toContain(
    'secret',
  );
});

test('no span of a sliding window holds more than its limit, and nothing that fits is refused', () => {
  const calls = fc.array(fc.tuple(fc.nat(40), fc.nat(6)), { maxLength: 200, size: 'max' });
  const property = fc.property(calls, (steps) => {
    const clock = manualClock();
    const log = createLimiter({
      limits: slidingWindow({ limit: 12, per: 100 }),
      store: memoryStore({ clock }),
    });
    const admitted = [];
    for (const [ms, cost] of steps) {
      clock.advance(ms);
      const inSpan = admitted.filter((at) => at > clock.now() - 100).length;
      const { allowed } = log.takeSync('key', { cost });
      expect(allowed).toBe(inSpan + cost <= 12);
      if (allowed) admitted.push(...Array(cost).fill(clock.now()));
    }
  });
  fc.assert(property, { seed: 1 });
});

test('maxWait refuses no wait that would have ended in time', async () => {
  const history = fc.array(fc.nat(400), { maxLength: 8 });
  const costs = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 12 });
  const rules = fc.constantFrom(...Object.values(rateLimits(3, 1000)));
  const property = fc.asyncProperty(rules, history, costs, async (rule, gaps, waits) => {
    const play = async (maxWait) => {
      const clock = manualClock();
      const queued = createLimiter({
        limits: rule,
        store: memoryStore({ clock }),
        queue: { maxWait },
      });
      for (const ms of gaps) {
        clock.advance(ms);
        queued.takeSync('key');
      }
      const decisions = Promise.all(waits.map((cost) => queued.wait('key', { cost })));
      let took = 0;
      for (; queued.takeSync('key', { cost: 4 }).reason === 'queue'; took++) clock.advance(1);
      return { took, allowed: (await decisions).every(({ allowed }) => allowed) };
    };
    const { took } = await play(undefined);
    expect(await play(took)).toEqual({ took, allowed: true });
    if (took > 0) expect((await play(took - 1)).allowed).toBe(false);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a wait longer than a timer can hold does not spin', async () => {
  vi.useFakeTimers();
  const monthly = createLimiter({ limits: fixedWindow({ limit: 1, per: '30d' }) });
  monthly.takeSync('key');
  const waiting = monthly.wait('key');
  const setTimer = vi.spyOn(globalThis, 'setTimeout');
  await vi.advanceTimersByTimeAsync(1000);
  expect(setTimer).not.toHaveBeenCalled();
  await monthly.reset('key');
  expect((await waiting).allowed).toBe(true);
});

test('waits that share a signal add one listener, and leave none', async () => {
  const clock = manualClock();
  const queued = createLimiter({ limits, store: memoryStore({ clock }) });
  const { signal } = new AbortController();
  const waits = Array.from({ length: 50 }, () => queued.wait('key', { signal }));
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  clock.advance('49s');
  expect((await Promise.all(waits)).every(({ allowed }) => allowed)).toBe(true);
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
  await expect(queued.wait('key', { signal: AbortSignal.abort('gone') })).rejects.toBe('gone');
});

test('the queue is bounded over all keys together', async () => {
  const queued = createLimiter({ limits, store: memoryStore({ clock: manualClock() }) });
  for (let key = 0; key < 20; key++) {
    for (let call = 0; call <= 5000; call++) void queued.wait(`key-${key}`);
  }
  expect(await queued.wait('new')).toMatchObject({ allowed: true });
  expect(await queued.wait('new')).toMatchObject({ allowed: false, reason: 'queue' });
});

test('a caller over its own limit does not hold up a shared line', async () => {
  const store = memoryStore({ clock: manualClock() });
  const own = createLimiter({ limits, store });
  const checkout = createLimiter({ limits: concurrency({ limit: 1 }), store });
  const enter = (key) => checkout.wait('all', { also: [{ limiter: own, key }] });
  const first = await enter('a');
  const [again, other] = [enter('a'), enter('b')];
  await first.release();
  expect([(await again).allowed, (await other).allowed]).toEqual([false, true]);
});

test('a wait does not overtake the queue of a limiter that it also charges', async () => {
  const store = memoryStore({ clock: manualClock() });
  const [own, other] = [1, 2].map(() =>
    createLimiter({ limits: tokenBucket({ limit: 5, per: '1s' }), store }),
  );
  own.takeSync('key');
  void own.wait('key', { cost: 5 });
  expect(await other.wait('key', { also: [{ limiter: own, key: 'key' }] })).toMatchObject({
    reason: 'queue',
  });
});
