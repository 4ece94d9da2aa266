import fastifyRateLimit from '@fastify/rate-limit';
import { apiKey, createPolicy, type Policy } from '@rl/http';
import { redisStore } from '@rl/redis';
import { rateLimit } from 'express-rate-limit';
import { addedCpu } from '../harness/added-cpu';
import { apiKeys, evenly } from '../harness/load';
import { type Column, type Contender, mapValues, type Race, type Venue } from '../harness/race';
import { wrk } from '../harness/wrk';
import { KEYS, LIMIT, rateLimits, WINDOW_MS } from './limits';
import { connect, rateLimitRedisStore } from './redis-clients';

const RATE: Column = { name: 'requests/s', better: 'higher' };
const ADDED: Column = { name: 'added µs a request', better: 'lower' };

// The frameworks are loaded only by the contenders that serve HTTP.
type Servers = typeof import('./servers');
type Pair = (servers: Servers, venue: Venue) => Promise<{ bare: number; limited: number }>;

/** Loads a server with the limiter and one without, in one process, and compares their CPU time. */
const measure =
  (start: Pair): Contender =>
  async (venue) => {
    const { bare, limited } = await start(await import('./servers'), venue);
    const nextKey = evenly(apiKeys(KEYS));
    return async () => ({
      [RATE.name]: await wrk(limited),
      [ADDED.name]: await addedCpu(bare, limited, nextKey),
    });
  };

const ours =
  (framework: keyof Servers['servers'], headers: true | ['x-ratelimit'] = true): Pair =>
  async ({ servers }, venue) => {
    const store = venue.redisUrl ? redisStore(await connect(venue)) : undefined;
    store?.onHealthChange(({ healthy }) => healthy || process.exit(1));
    const limits = rateLimits['fixed window'] ?? [];
    const policy: Policy = createPolicy({ name: 'api', limits, key: apiKey(), store, headers });
    return { bare: await servers[framework](), limited: await servers[framework](policy) };
  };

const expressPeer =
  (pipelined: boolean, standardHeaders: 'draft-8' | false = false): Pair =>
  async ({ serveExpress }, venue) => {
    const middleware = rateLimit({
      limit: LIMIT,
      windowMs: WINDOW_MS,
      keyGenerator: ({ headers }) => headers['x-api-key'] as string,
      validate: false,
      standardHeaders,
      ...(venue.redisUrl && { store: await rateLimitRedisStore(await connect(venue, pipelined)) }),
    });
    return { bare: await serveExpress(), limited: await serveExpress(middleware) };
  };

const fastifyPeer =
  (pipelined: boolean): Pair =>
  async ({ serveFastify }, venue) => {
    const redis = await connect(venue, pipelined);
    const limited = await serveFastify((app) =>
      app.register(fastifyRateLimit, {
        max: LIMIT,
        timeWindow: WINDOW_MS,
        keyGenerator: ({ headers }) => headers['x-api-key'] as string,
        redis,
      }),
    );
    return { bare: await serveFastify(), limited };
  };

/** Peers send three headers by default, and rl sends five. */
const oursBothWays = (framework: 'Express' | 'Fastify'): Record<string, Pair> => ({
  rl: ours(framework),
  'rl, three headers': ours(framework, ['x-ratelimit']),
});

function race(
  id: string,
  own: Record<string, Pair>,
  peers: Record<string, Pair>,
  settings?: Partial<Race>,
): Race {
  return {
    id,
    heats: 3,
    rounds: 7,
    columns: [RATE, ADDED],
    ours: mapValues(own, measure),
    peers: mapValues(peers, measure),
    ...settings,
  };
}

const FRAMEWORKS = [
  'node:http',
  'Express',
  'Fastify',
  'Koa',
  'Hono',
  'fetch handler',
  'NestJS',
] as const;

export const httpRaces: Race[] = [
  race(
    'fastify-redis',
    oursBothWays('Fastify'),
    {
      '@fastify/rate-limit': fastifyPeer(false),
      '@fastify/rate-limit, auto-pipelined': fastifyPeer(true),
    },
    { needs: 'redis' },
  ),
  race('express-memory', oursBothWays('Express'), {
    'express-rate-limit': expressPeer(false),
    'express-rate-limit, five headers': expressPeer(false, 'draft-8'),
  }),
  race(
    'express-redis',
    oursBothWays('Express'),
    {
      'express-rate-limit': expressPeer(false),
      'express-rate-limit, auto-pipelined': expressPeer(true),
    },
    { needs: 'redis' },
  ),
  race(
    'adapters',
    Object.fromEntries(FRAMEWORKS.map((name) => [name, ours(name)])),
    {},
    { heats: 1, rounds: 5 },
  ),
];
