import { setTimeout as sleep } from 'node:timers/promises';
import { slidingCounter, tokenBucket } from '@rl/core';
import { Cluster, type Redis } from 'ioredis';
import { apiKeys, asyncRate, type Calls, cpuMicros, evenly, expectThat } from '../harness/load';
import {
  type Column,
  type Contender,
  mapValues,
  type Race,
  type Sample,
  type Venue,
} from '../harness/race';
import { DAY_MS, KEYS, LIMIT, rateLimits, slots } from './limits';
import { type Client, type ClientMaker, connect, ours, peers } from './redis-clients';

const RATE: Column = { name: 'decisions/s', better: 'higher' };
const REDIS_CPU: Column = { name: 'Redis µs a decision', better: 'lower' };
const NODE_CPU: Column = { name: 'Node µs a decision', better: 'lower' };

/** Adds up the named figures of INFO over every server. */
async function infoSum(admin: Redis | Cluster, fields: RegExp): Promise<number> {
  const nodes = admin instanceof Cluster ? admin.nodes('master') : [admin];
  const text = (await Promise.all(nodes.map((node) => node.info()))).join('\n');
  return [...text.matchAll(fields)].reduce((sum, [, value]) => sum + Number(value), 0);
}

function admissions(client: Client, nextKey: () => string): Calls<unknown> {
  return {
    call: () => client.take(nextKey()),
    check: (result) => expectThat(client.admitted(result)),
  };
}

/** Charges each key once. */
async function fill(client: Client, keys: string[]): Promise<void> {
  for (let start = 0; start < keys.length; start += 500) {
    await Promise.all(keys.slice(start, start + 500).map((key) => client.take(key)));
  }
}

/** Peers do more work on a key's first call, and the bucket on its second, so those are not timed. */
async function warmCalls(make: ClientMaker, venue: Venue): Promise<Calls<unknown>> {
  const client = await make(venue, LIMIT);
  const keys = apiKeys(KEYS);
  await fill(client, [...keys, ...keys]);
  return admissions(client, evenly(keys));
}

const throughput =
  (inFlight: number) =>
  (make: ClientMaker): Contender =>
  async (venue) => {
    const [calls, admin] = [await warmCalls(make, venue), await connect(venue)];
    const redisSeconds = (): Promise<number> => infoSum(admin, /^used_cpu_(?:sys|user):(\S+)/gm);
    return async () => {
      const [redisBefore, nodeBefore] = [await redisSeconds(), cpuMicros()];
      const { perSecond, calls: count } = await asyncRate(calls, inFlight);
      return {
        [RATE.name]: perSecond,
        [NODE_CPU.name]: (cpuMicros() - nodeBefore) / count,
        [REDIS_CPU.name]: (((await redisSeconds()) - redisBefore) * 1e6) / count,
      };
    };
  };

const LOADS = [4, 8, 16, 32, 128, 512];

const underEachLoad =
  (make: ClientMaker): Contender =>
  async (venue) => {
    const calls = await warmCalls(make, venue);
    return async () => {
      const sample: Sample = {};
      for (const load of LOADS) sample[load] = (await asyncRate(calls, load)).perSecond;
      return sample;
    };
  };

const overLimit =
  (make: ClientMaker): Contender =>
  async (venue) => {
    const client = await make(venue, 100);
    await fill(client, Array(200).fill('abuser'));
    const call = (): Promise<unknown> => client.take('abuser');
    const check = (result: unknown): void => expectThat(!client.admitted(result));
    return async () => ({ [RATE.name]: (await asyncRate({ call, check }, 64)).perSecond });
  };

/** 20 calls every millisecond, whether or not the earlier ones have been answered. */
const steady =
  (make: ClientMaker): Contender =>
  async (venue) => {
    const { call, check } = admissions(await make(venue, LIMIT), evenly(apiKeys(KEYS)));
    return async () => {
      const times: number[] = [];
      const start = performance.now();
      for (let sent = 0; times.length < 40_000; await sleep(1)) {
        for (const due = Math.min(40_000, (performance.now() - start) * 20); sent < due; sent++) {
          const sentAt = performance.now();
          void call().then((result) => {
            check(result);
            times.push(performance.now() - sentAt);
          });
        }
      }
      times.sort((a, b) => a - b);
      return { 'p50 ms': times[20_000] as number, 'p99 ms': times[39_600] as number };
    };
  };

const size =
  (make: ClientMaker): Contender =>
  async (venue) => {
    const [client, admin] = [await make(venue, LIMIT), await connect(venue)];
    const keys = apiKeys(KEYS);
    const bytes = async (): Promise<number> => {
      // Redis grows its tables in the background, and holds both sizes until it is done.
      await sleep(500);
      return infoSum(admin, /^used_memory:(\S+)/gm);
    };
    return async () => {
      await admin.flushall();
      const before = await bytes();
      await fill(client, keys);
      return { 'bytes a key': ((await bytes()) - before) / KEYS };
    };
  };

const ourRateLimits = mapValues(rateLimits, (limits) =>
  ours(() => limits.map((limit) => ({ ...limit, per: DAY_MS }))),
);
const ourBucket = { 'token bucket': ourRateLimits['token bucket'] as ClientMaker };

function race(
  id: string,
  columns: Column[],
  measure: (make: ClientMaker) => Contender,
  makers: Record<string, ClientMaker>,
  { pipelinedToo = true, ...settings }: Partial<Race> & { pipelinedToo?: boolean } = {},
): Race {
  const rivals = mapValues(peers(pipelinedToo), measure);
  return {
    id,
    needs: 'redis',
    heats: 5,
    rounds: 11,
    columns,
    ours: mapValues(makers, measure),
    peers: rivals,
    ...settings,
  };
}

export const redisRaces: Race[] = [
  race('redis-64', [RATE, REDIS_CPU, NODE_CPU], throughput(64), {
    ...ourRateLimits,
    // The dearer writes: a key made afresh by each call, and a count with a previous one beside it.
    'token bucket, full at each call': ours(() => [tokenBucket({ limit: LIMIT, per: '1s' })]),
    'sliding counter, 4 s windows': ours((limit) => [slidingCounter({ limit, per: '4s' })]),
    'concurrency, take and release': ours(() => slots, 'awaited'),
    'concurrency, release not awaited': ours(() => slots, 'not awaited'),
  }),
  race('redis-1', [RATE, REDIS_CPU, NODE_CPU], throughput(1), ourBucket, {
    pipelinedToo: false,
    heats: 7,
  }),
  race(
    'redis-loads',
    LOADS.map((load) => ({ name: `${load}`, better: 'higher' })),
    underEachLoad,
    ourBucket,
    { heats: 2, rounds: 5 },
  ),
  race(
    'redis-over-limit',
    [RATE],
    overLimit,
    {
      'token bucket': ours((limit) => [tokenBucket({ limit, per: '1d' })]),
    },
    { pipelinedToo: false },
  ),
  race('redis-cluster', [RATE, REDIS_CPU, NODE_CPU], throughput(64), ourBucket, {
    needs: 'cluster',
  }),
  race(
    'redis-steady',
    [
      { name: 'p50 ms', better: 'lower' },
      { name: 'p99 ms', better: 'lower' },
    ],
    steady,
    // At this load a bucket of 100 a minute has mostly refilled, and its key is made afresh.
    { 'token bucket': ours(() => rateLimits['token bucket'] ?? []) },
    { pipelinedToo: false, heats: 3, rounds: 3 },
  ),
  race('redis-size', [{ name: 'bytes a key', better: 'lower' }], size, ourRateLimits, {
    pipelinedToo: false,
    heats: 1,
    rounds: 1,
  }),
];
