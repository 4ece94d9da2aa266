import { createRequire } from 'node:module';
import { createLimiter, type Decision, type Limit } from '@rl/core';
import { redisStore } from '@rl/redis';
import type { Options } from 'express-rate-limit';
import { Cluster, Redis } from 'ioredis';
import { type RedisReply, RedisStore } from 'rate-limit-redis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { expectThat } from '../harness/load';
import type { Venue } from '../harness/race';
import { DAY_MS } from './limits';

/** A limiter on Redis, whoever made it. */
export interface Client {
  take(key: string): Promise<unknown>;
  /** Whether the result is an admission. Throws if the store did not make the decision. */
  admitted(result: unknown): boolean;
}

export type ClientMaker = (venue: Venue, limit: number) => Promise<Client>;

export async function connect(
  venue: Venue,
  enableAutoPipelining = false,
): Promise<Redis | Cluster> {
  const options = { enableAutoPipelining };
  const client = venue.redisUrl
    ? new Redis(venue.redisUrl, options)
    : new Cluster(venue.clusterNodes, options);
  await client.ping();
  return client;
}

export const ours =
  (limitsFor: (limit: number) => Limit[], release?: 'awaited' | 'not awaited'): ClientMaker =>
  async (venue, limit) => {
    const store = redisStore(await connect(venue));
    const limiter = createLimiter({ name: 'api', limits: limitsFor(limit), store });
    const takeAndRelease = async (key: string): Promise<Decision> => {
      const decision = await limiter.take(key);
      const released = decision.release();
      if (release === 'awaited') await released;
      return decision;
    };
    return {
      take: release ? takeAndRelease : (key) => limiter.take(key),
      admitted(result) {
        const { allowed, degraded } = result as Decision;
        expectThat(!degraded);
        return allowed;
      },
    };
  };

export async function rateLimitRedisStore(client: Redis | Cluster): Promise<RedisStore> {
  const send = (command: string[]): Promise<RedisReply> => {
    const [name = '', ...args] = command;
    // By method, not by `call`, which auto-pipelining passes over.
    return name === 'EVALSHA'
      ? (client.evalsha(...(args as [string, string])) as Promise<RedisReply>)
      : loadEverywhere(name, args);
  };
  const loadEverywhere = async (name: string, args: string[]): Promise<RedisReply> => {
    const nodes = client instanceof Cluster ? client.nodes('master') : [client];
    return (await Promise.all(nodes.map((node) => node.call(name, ...args))))[0] as RedisReply;
  };
  return new RedisStore({ sendCommand: (...command) => send(command) });
}

const peerMakers: Record<string, (client: Redis | Cluster, limit: number) => Promise<Client>> = {
  async 'rate-limit-redis'(client, limit) {
    const store = await rateLimitRedisStore(client);
    await store.init({ windowMs: DAY_MS } as Options);
    return {
      take: (key) => store.increment(key),
      admitted: (result) => (result as { totalHits: number }).totalHits <= limit,
    };
  },
  async '@fastify/rate-limit'(client, limit) {
    const Store = createRequire(import.meta.url)('@fastify/rate-limit/store/RedisStore');
    const store = new Store(false, false, client, 'rl:');
    return {
      take: (key) =>
        new Promise((resolve, reject) => {
          const done = (error: unknown, result: unknown): void =>
            error ? reject(error) : resolve(result);
          store.incr(key, done, DAY_MS, limit);
        }),
      admitted: (result) => (result as { current: number }).current <= limit,
    };
  },
  async 'rate-limiter-flexible'(storeClient, limit) {
    const limiter = new RateLimiterRedis({
      storeClient,
      keyPrefix: 'rl',
      points: limit,
      duration: DAY_MS / 1000,
      // Its own denial cache.
      inMemoryBlockOnConsumed: limit + 1,
    });
    const refusal = (reason: unknown): unknown => {
      expectThat(!(reason instanceof Error));
      return undefined;
    };
    return { take: (key) => limiter.consume(key).catch(refusal), admitted: Boolean };
  },
};

/** Each peer on a default client and, where calls overlap, with auto-pipelining as well. */
export function peers(pipelinedToo: boolean): Record<string, ClientMaker> {
  const makers: Record<string, ClientMaker> = {};
  for (const [name, make] of Object.entries(peerMakers)) {
    makers[name] = async (venue, limit) => make(await connect(venue), limit);
    if (!pipelinedToo) continue;
    makers[`${name}, auto-pipelined`] = async (venue, limit) =>
      make(await connect(venue, true), limit);
  }
  return makers;
}
