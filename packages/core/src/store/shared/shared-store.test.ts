import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { concurrency, createLimiter, fixedWindow, manualClock, sharedStore } from '../..';
import { storeSuite } from '../../testing';

/** A complete driver, on a Map. Nothing else shares it, so its leases need never end. */
function mapDriver(clock) {
  const rows = new Map();
  const idOf = ({ meter, key }) => JSON.stringify([meter.owner.name, meter.id, key]);
  const load = (charge) => rows.get(idOf(charge)) ?? { at: 0, used: 0, previous: 0, leases: {} };
  function apply({ kind, charges, lease, stamp }) {
    const now = clock.now();
    const states = charges.map((charge) => structuredClone(load(charge)));
    const fits = charges
      .map(
        ({ meter, cost }, index) =>
          Math.max(0, meter.algorithm.advance(states[index], now)) >= cost && meter.capacity > 0,
      )
      .every(Boolean);
    const seen = structuredClone(states);
    for (const [index, charge] of charges.entries()) {
      const { meter, cost } = charge;
      const state = states[index];
      const charged = kind === 'block' || (kind === 'take' && fits && cost > 0 && !meter.isBlock);
      if (charged) state.leases[lease] = meter.algorithm.charge(state, now, cost);
      if (kind === 'refund') {
        meter.algorithm.refund(state, cost, lease ? state.leases[lease] : stamp);
        meter.algorithm.advance(state, now);
        delete state.leases[lease];
      }
      if (charged || kind === 'refund' || meter.rule.algorithm === 'sliding-window')
        rows.set(idOf(charge), state);
      if (kind === 'reset') rows.delete(idOf(charge));
    }
    return { now, states: seen };
  }
  return { run: (operation) => queueMicrotask(() => operation.resolve(apply(operation))) };
}

describe('store suite', () => {
  for (const { name, run } of storeSuite((clock) => sharedStore(mapDriver(clock), { clock })))
    test(name, run);
});

describe('a queue whose waiters run out of time together asks for them together', () => {
  test.each([concurrency({ limit: 1 }), fixedWindow({ limit: 1, per: '1h' })])(
    '$algorithm',
    async (limits) => {
      const clock = manualClock();
      const driver = mapDriver(clock);
      const sent = [];
      const store = sharedStore({ run: (operation) => sent.push(operation) }, { clock });
      const roundTrips = async (count) => {
        for (let trip = 0; trip < count; trip++) {
          for (const operation of sent.splice(0)) driver.run(operation);
          await new Promise(setImmediate);
        }
      };
      const limiter = createLimiter({ name: 'api', limits, store, queue: { maxWait: '1s' } });
      const answers = [];
      for (let call = 0; call < 100; call++) {
        limiter.wait('key').then(({ allowed }) => answers.push(allowed));
      }
      await roundTrips(2);
      clock.advance('1s');
      await roundTrips(2);
      expect(answers).toEqual([true, ...Array(99).fill(false)]);
    },
  );
});

describe('slots on thousands of keys', () => {
  async function holdSlots(count) {
    const clock = manualClock();
    const driver = mapDriver(clock);
    const sent = [];
    const run = (operation) => {
      sent.push(operation.kind);
      driver.run(operation);
    };
    const store = sharedStore({ run }, { clock });
    const limits = concurrency({ limit: 1, lease: '30s' });
    const limiter = createLimiter({ name: 'api', limits, store });
    const keys = Array.from({ length: count }, (_, index) => `key-${index}`);
    const held = await Promise.all(keys.map((key) => limiter.take(key)));
    sent.length = 0;
    return { clock, limiter, keys, held, sent };
  }

  test('are renewed a few hundred at a time, unless released meanwhile', async () => {
    const { clock, held, sent } = await holdSlots(1200);
    clock.advance('10s');
    expect(sent).toHaveLength(500);
    await held.at(-1).release();
    await new Promise(setImmediate);
    expect(sent.filter((kind) => kind === 'renew')).toHaveLength(1199);
  });

  test('are polled about 2,000 times a second in all, and pass on at once', async () => {
    const { clock, limiter, keys, held, sent } = await holdSlots(1000);
    const waits = keys.map((key) => limiter.wait(key));
    await new Promise(setImmediate);
    sent.length = 0;
    for (let step = 0; step < 40; step++) {
      clock.advance(25);
      await new Promise(setImmediate);
    }
    expect(sent).toHaveLength(2000);
    await held[0].release();
    expect((await waits[0]).allowed).toBe(true);
  });
});

test('releases made during an outage arrive, though several lanes recover at once', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const driver = mapDriver(manualClock());
  const sent = [];
  const store = sharedStore({ laneOf: Number, run: (operation) => sent.push(operation) });
  store.onHealthChange(() => {});
  const answering = async (ms, answer, call) => {
    const pending = Promise.all(call ? ['0', '1', '2'].map(call) : []);
    for (let elapsed = 0; elapsed < ms; elapsed += 10) {
      for (const operation of sent.splice(0)) answer(operation);
      await vi.advanceTimersByTimeAsync(10);
    }
    return pending;
  };
  const fail = (operation) => operation.reject(new Error('down'));
  const limiter = createLimiter({ name: 'api', limits: concurrency({ limit: 1 }), store });
  const held = await answering(10, driver.run, (key) => limiter.take(key));
  await answering(10, fail, (key) => limiter.peek(key));
  await Promise.all(held.map(({ release }) => release()));
  await answering(500, driver.run);
  const after = await answering(10, driver.run, (key) => limiter.peek(key));
  expect(after).toMatchObject(Array(3).fill({ remaining: 1, degraded: false }));
});

describe('the deadline', () => {
  afterEach(() => vi.useRealTimers());

  /** A limiter whose store answers its calls one after another, each after `latency.ms`. */
  async function slowLimiter() {
    vi.useFakeTimers();
    const driver = mapDriver(manualClock());
    const latency = { ms: 1 };
    let freeAt = 0;
    const run = (operation) => {
      if (latency.ms === Infinity) return;
      freeAt = Math.max(freeAt, Date.now()) + latency.ms;
      setTimeout(() => driver.run(operation), freeAt - Date.now());
    };
    const store = sharedStore({ run });
    const reports = [];
    store.onHealthChange(({ healthy }) => reports.push(healthy));
    const limiter = createLimiter({
      name: 'api',
      limits: fixedWindow({ limit: 99, per: '1h' }),
      store,
    });
    const answerWithin = async (ms, calls = 1) => {
      const answers = [];
      for (let call = 0; call < calls; call++)
        limiter.take('key').then(({ degraded }) => answers.push(degraded));
      await vi.advanceTimersByTimeAsync(ms);
      return answers;
    };
    return { latency, reports, answerWithin };
  }

  test('silence is answered in about 100 ms, and in under 250 ms at start-up', async () => {
    const { latency, reports, answerWithin } = await slowLimiter();
    latency.ms = Infinity;
    expect(await answerWithin(220)).toEqual([true]);
    expect(await answerWithin(0)).toEqual([true]);
    latency.ms = 1;
    await vi.advanceTimersByTimeAsync(1000);
    expect(await answerWithin(1)).toEqual([false]);
    latency.ms = Infinity;
    expect(await answerWithin(120)).toEqual([true]);
    expect(reports).toEqual([false, true, false]);
  });

  test('a new cause that lasts is reported', async () => {
    vi.useFakeTimers();
    let message = 'refused';
    const store = sharedStore({ run: (operation) => operation.reject(new Error(message)) });
    const causes = [];
    store.onHealthChange(({ cause }) => causes.push(cause.message));
    await createLimiter({ name: 'api', limits: fixedWindow({ limit: 1, per: '1h' }), store }).take(
      'key',
    );
    message = 'wrong password';
    await vi.advanceTimersByTimeAsync(20_000);
    expect(causes).toEqual(['refused']);
    await vi.advanceTimersByTimeAsync(100_000);
    expect(causes).toEqual(['refused', 'wrong password']);
  });

  test('a backlog that keeps moving is no outage', async () => {
    const { latency, reports, answerWithin } = await slowLimiter();
    latency.ms = 80;
    expect(await answerWithin(4000, 50)).toEqual(Array(50).fill(false));
    expect(reports).toEqual([]);
  });

  test('a store that only answers late is one outage, not many', async () => {
    const { latency, reports, answerWithin } = await slowLimiter();
    await answerWithin(1);
    latency.ms = 150;
    for (let call = 0; call < 20; call++) expect(await answerWithin(200)).toEqual([true]);
    expect(reports).toEqual([false]);
  });
});
