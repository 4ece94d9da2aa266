import {
  createLimiter,
  type Decision,
  type Limit,
  type Limiter,
  type ManualClock,
  manualClock,
  memoryStore,
  type Store,
  slidingWindow,
} from '@rl/core';
import { redisStore } from '@rl/redis';
import { apiKeys, asyncRate, evenly, expectThat, inTurn, skewed } from '../harness/load';
import { type Contender, mapValues, type Race, type Sample, type Venue } from '../harness/race';
import { KEYS, rateLimits, slots } from './limits';
import { connect } from './redis-clients';

const CELL_MS = 250;
const check = ({ degraded }: Decision): void => expectThat(!degraded);

/** Microseconds a call, with 64 in flight on Redis. */
async function microsOf(limiter: Limiter, call: () => Promise<Decision>): Promise<number> {
  return 1e6 / (await asyncRate({ call, check }, limiter.store.shared ? 64 : 1, CELL_MS)).perSecond;
}

type StoreMaker = (clock?: ManualClock) => Store;
type Cell = (limits: Limit[], newStore: StoreMaker) => Promise<number>;

let limiters = 0;
const limiterOn = (store: Store, limits: Limit[]): Limiter =>
  createLimiter({ name: `api-${limiters++}`, limits, store, queue: { size: 100_000 } });

async function inChunks(count: number, call: () => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done += 500) {
    await Promise.all(Array.from({ length: Math.min(500, count - done) }, call));
  }
}

/** `take`, with a slot given back at once. */
async function use(limiter: Limiter, key: string): Promise<Decision> {
  const decision = await limiter.take(key);
  expectThat(decision.allowed);
  if (decision.holds) await decision.release();
  return decision;
}

const keySets = new Map<string, string[]>();

function overKeys(
  call: (limiter: Limiter, key: string) => Promise<Decision>,
  count = KEYS,
  length = 32,
  order = evenly<string>,
): Cell {
  return async (limits, newStore) => {
    const keys = keySets.get(`${count}x${length}`) ?? apiKeys(count, length);
    keySets.set(`${count}x${length}`, keys);
    const roomy = limits.map((limit) => ({
      ...limit,
      ...('burst' in limit ? { burst: 1e9 } : { limit: 1e9 }),
    }));
    const limiter = limiterOn(newStore(), roomy);
    const everyKey = inTurn(keys);
    await inChunks(count, () => use(limiter, everyKey()));
    const nextKey = order(keys);
    return microsOf(limiter, () => call(limiter, nextKey()));
  };
}

async function takeAndRefund(limiter: Limiter, key: string): Promise<Decision> {
  const decision = await limiter.take(key);
  await limiter.refund(decision);
  return decision;
}

/** The cost of each waiter, on a clock that skips the time in which it would be asleep. */
const queueOf =
  (length: number): Cell =>
  async (limits, newStore) => {
    const clock = manualClock(1e12);
    const tight = limits.map((limit) => ({
      ...limit,
      limit: 100,
      ...('burst' in limit && { burst: 100 }),
      ...('per' in limit && { per: 100 }),
    }));
    const limiter = limiterOn(newStore(clock), tight);
    let waiting = length;
    const start = performance.now();
    for (let index = 0; index < length; index++) {
      void limiter.wait('key').then((decision) => {
        expectThat(decision.allowed && !decision.degraded);
        waiting--;
        return decision.release();
      });
    }
    while (waiting > 0) {
      await limiter.peek('other');
      clock.advance(100);
    }
    return ((performance.now() - start) * 1000) / length;
  };

const CELLS: Record<string, Cell> = {
  '1 key': overKeys(use, 1),
  '50,000': overKeys(use),
  '500,000': overKeys(use, 10 * KEYS),
  skewed: overKeys(use, KEYS, 32, skewed),
  '1,000 characters': overKeys(use, KEYS / 5, 1000),
  peek: overKeys((limiter, key) => limiter.peek(key)),
  'take and refund': overKeys(takeAndRefund),
  'queue of 1,000': queueOf(1000),
  'queue of 50,000': queueOf(50_000),
};

async function storesAt(venue: Venue): Promise<StoreMaker> {
  const client = venue.redisUrl ? await connect(venue) : undefined;
  return (clock) => (client ? redisStore(client, { clock }) : memoryStore({ clock }));
}

const row =
  (limits: Limit[]): Contender =>
  async (venue) => {
    const newStore = await storesAt(venue);
    const admin = venue.redisUrl ? await connect(venue) : undefined;
    return async () => {
      await admin?.flushall();
      const sample: Sample = {};
      for (const [name, cell] of Object.entries(CELLS)) sample[name] = await cell(limits, newStore);
      return sample;
    };
  };

/** A full log in which each call finds one entry expired and adds one, a millisecond apart. */
const fullLog =
  (entries: number): Contender =>
  async (venue) => {
    const stores = {
      memory: await storesAt({ ...venue, redisUrl: '' }),
      'Redis, one call a batch': await storesAt(venue),
    };
    return async () => {
      const sample: Sample = {};
      for (const [name, newStore] of Object.entries(stores)) {
        const clock = manualClock(1e12);
        const limiter = limiterOn(newStore(clock), [
          slidingWindow({ limit: entries, per: entries }),
        ]);
        const call = (): Promise<Decision> => {
          clock.advance(1);
          return limiter.take('key');
        };
        await inChunks(entries, call);
        sample[name] = await microsOf(limiter, call);
      }
      return sample;
    };
  };

const columnsOf = (names: string[]): Race['columns'] =>
  names.map((name) => ({ name, better: 'lower' }));
const wide = {
  heats: 1,
  rounds: 1,
  columns: columnsOf(Object.keys(CELLS)),
  ours: mapValues({ ...rateLimits, concurrency: slots }, row),
  peers: {},
};

export const wideRaces: Race[] = [
  { ...wide, id: 'wide-memory', rounds: 3 },
  { ...wide, id: 'wide-redis', needs: 'redis' },
  {
    id: 'long-log',
    needs: 'redis',
    heats: 1,
    rounds: 3,
    columns: columnsOf(['memory', 'Redis, one call a batch']),
    ours: { '10 entries': fullLog(10), '100,000 entries': fullLog(100_000) },
    peers: {},
  },
];
