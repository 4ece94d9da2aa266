import { setTimeout as sleep } from 'node:timers/promises';
import { slidingCounter, tokenBucket } from '@rl/core';
import { Cluster, type Redis } from 'ioredis';
import { apiKeys, asyncRate, type Calls, cpuMicros, evenly, expectThat } from '../harness/load';
import { type Column, type Contender, mapValues, type Race } from '../harness/race';
import { KEYS, LIMIT, rateLimits, slots } from './limits';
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

const throughput =
  (inFlight: number, keyCount = KEYS) =>
  (make: ClientMaker): Contender =>
  async (venue) => {
    const [client, admin] = [await make(venue, LIMIT), await connect(venue)];
    const keys = apiKeys(keyCount);
    const calls = admissions(client, evenly(keys));
    const redisSeconds = (): Promise<number> => infoSum(admin, /^used_cpu_(?:sys|user):(\S+)/gm);
    return async () => {
      // Peers do more work on a key's first call, so that one is not timed. A bucket charged only
      // once soon expires, and the round would pay for deleting keys that it never used.
      await fill(
        client,
        keys.flatMap((key) => [key, key]),
      );
      const [redisBefore, nodeBefore] = [await redisSeconds(), cpuMicros()];
      const { perSecond, calls: count } = await asyncRate(calls, inFlight);
      return {
        [RATE.name]: perSecond,
        [NODE_CPU.name]: (cpuMicros() - nodeBefore) / count,
        [REDIS_CPU.name]: (((await redisSeconds()) - redisBefore) * 1e6) / count,
      };
    };
  };

const overLimit =
  (make: ClientMaker): Contender =>
  async (venue) => {
    const client = await make(venue, 100);
    let round = 0;
    const call = (): Promise<unknown> => client.take(`abuser-${round}`);
    const check = (result: unknown): void => expectThat(!client.admitted(result));
    return async () => {
      // A new key, since a denial cache remembers the last round's after Redis is emptied.
      await fill(client, Array(200).fill(`abuser-${++round}`));
      return { [RATE.name]: (await asyncRate({ call, check }, 64)).perSecond };
    };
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
      const before = await bytes();
      await fill(client, keys);
      return { 'bytes a key': ((await bytes()) - before) / KEYS };
    };
  };

const ourRateLimits = mapValues(rateLimits, (limits) => ours(() => limits));
// A bucket's key expires once it has refilled, which would be before it was weighed.
const longLived = mapValues(rateLimits, (limits) =>
  ours(() => limits.map((limit) => ({ ...limit, per: 86_400_000 }))),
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
    rounds: 9,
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
    'sliding counter, 0.5 s windows': ours((limit) => [slidingCounter({ limit, per: 500 })]),
    'concurrency, take and release': ours(() => slots, true),
  }),
  race('redis-1', [RATE, REDIS_CPU, NODE_CPU], throughput(1), ourBucket, {
    pipelinedToo: false,
    rounds: 15,
  }),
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
    ourBucket,
    { pipelinedToo: false },
  ),
  race('redis-size', [{ name: 'bytes a key', better: 'lower' }], size, longLived, {
    pipelinedToo: false,
    rounds: 1,
  }),
];
