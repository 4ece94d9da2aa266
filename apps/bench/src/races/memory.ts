import { createRequire } from 'node:module';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLimiter, type Limit, manualClock, memoryStore } from '@rl/core';
import { MemoryStore, type Options } from 'express-rate-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import {
  afresh,
  apiKeys,
  asyncRate,
  bytesInUse,
  evenly,
  expectThat,
  inTurn,
  syncRate,
} from '../harness/load';
import { type Contender, mapValues, type Race, type Sample } from '../harness/race';
import { KEYS, LIMIT, rateLimits, WINDOW_MS } from './limits';

const AT_RANDOM = 'decisions/s, keys at random';
const IN_TURN = 'keys in turn';
const AFRESH = 'keys read afresh';

/** Makes a store, and returns the way to charge a key. A promise is awaited. */
type Store = () => (key: string) => unknown;

const ours =
  (limits: Limit[] | undefined, method: 'takeSync' | 'take'): Store =>
  () => {
    const limiter = createLimiter({ limits: limits ?? [] });
    return method === 'take' ? (key) => limiter.take(key) : (key) => limiter.takeSync(key);
  };

const fastifyStore =
  (cacheSize: number): Store =>
  () => {
    const LocalStore = createRequire(import.meta.url)('@fastify/rate-limit/store/LocalStore');
    const store = new LocalStore(false, false, cacheSize);
    let result: unknown;
    const keep = (_: unknown, counts: unknown): void => {
      result = counts;
    };
    return (key) => {
      store.incr(key, keep, WINDOW_MS, LIMIT);
      return result;
    };
  };

const peers: Record<string, Store> = {
  // Its default cache of 5,000 would forget most keys, and is slower for it.
  '@fastify/rate-limit': fastifyStore(KEYS),
  'express-rate-limit': () => {
    const store = new MemoryStore();
    store.init({ windowMs: WINDOW_MS } as Options);
    return (key) => store.increment(key);
  },
  'rate-limiter-flexible': () => {
    const limiter = new RateLimiterMemory({ points: LIMIT, duration: WINDOW_MS / 1000 });
    return (key) => limiter.consume(key);
  },
};

/** No limiter that reads the clock and finds the key in a Map can do less than this. */
const floor: Store = () => {
  const offsets = new Map<string, number>();
  const times = new Float64Array(KEYS);
  return (key) => {
    const offset = offsets.get(key) ?? offsets.set(key, offsets.size).size - 1;
    times[offset] = Date.now();
    return offset;
  };
};

const speed =
  (store: Store): Contender =>
  async () => {
    const charge = store();
    const keys = apiKeys(KEYS);
    const orders = { [AT_RANDOM]: evenly(keys), [IN_TURN]: inTurn(keys), [AFRESH]: afresh(keys) };
    let nextKey = inTurn(keys);
    // Results are kept, or the compiler could skip making them.
    const kept = { result: charge(nextKey()) };
    const check = (result: unknown): void => {
      kept.result = result;
    };
    const call = (): Promise<unknown> => charge(nextKey()) as Promise<unknown>;
    const isAsync = kept.result instanceof Promise;
    for (const key of keys) await charge(key);
    return async () => {
      const sample: Sample = {};
      for (const [column, order] of Object.entries(orders)) {
        nextKey = order;
        sample[column] = isAsync
          ? (await asyncRate({ call, check }, 1)).perSecond
          : syncRate(() => check(call()));
        expectThat((kept.result as { allowed?: boolean }).allowed !== false);
      }
      return sample;
    };
  };

const size =
  (store: Store): Contender =>
  async () => {
    const keys = apiKeys(KEYS);
    const alive: unknown[] = [];
    return async () => {
      const before = bytesInUse();
      const charge = store();
      alive.push(charge);
      for (const key of keys) await charge(key);
      return { 'bytes a key': (bytesInUse() - before) / KEYS };
    };
  };

/** The longest that the event loop is held while 500,000 idle keys are dropped. */
const sweep =
  (limits: Limit[]): Contender =>
  async () =>
  async () => {
    const clock = manualClock();
    const store = memoryStore({ clock });
    const limiter = createLimiter({ limits, store });
    for (const key of apiKeys(10 * KEYS)) limiter.takeSync(key);
    const before = bytesInUse();
    await sleep(500);
    clock.advance('1d');
    const delays = monitorEventLoopDelay({ resolution: 1 });
    delays.enable();
    while (store.size > 0) await sleep(100);
    delays.disable();
    // The monitor's own millisecond between samples is no pause.
    return { 'longest pause, ms': delays.max / 1e6 - 1, 'MB freed': (before - bytesInUse()) / 1e6 };
  };

export const memoryRaces: Race[] = [
  {
    id: 'memory-sweep',
    heats: 1,
    rounds: 3,
    columns: [
      { name: 'longest pause, ms', better: 'lower' },
      { name: 'MB freed', better: 'higher' },
    ],
    ours: {
      'token bucket': sweep(rateLimits['token bucket'] ?? []),
      'sliding window': sweep(rateLimits['sliding window'] ?? []),
    },
    peers: {},
  },
  {
    id: 'memory-speed',
    heats: 5,
    rounds: 5,
    columns: [AT_RANDOM, IN_TURN, AFRESH].map((name) => ({ name, better: 'higher' })),
    ours: {
      ...mapValues(rateLimits, (limits) => speed(ours(limits, 'takeSync'))),
      'token bucket, awaited': speed(ours(rateLimits['token bucket'], 'take')),
    },
    peers: mapValues(peers, speed),
    baselines: {
      '@fastify/rate-limit, default cache': speed(fastifyStore(5000)),
      '`Date.now()` and one `Map.get` alone': speed(floor),
    },
  },
  {
    id: 'memory-size',
    heats: 1,
    rounds: 3,
    columns: [{ name: 'bytes a key', better: 'lower' }],
    ours: mapValues(rateLimits, (limits) => size(ours(limits, 'takeSync'))),
    peers: mapValues(peers, size),
  },
];
