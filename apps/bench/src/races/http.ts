import fastifyRateLimit from '@fastify/rate-limit';
import { apiKey, createPolicy, type Policy } from '@rl/http';
import { rateLimit as onExpress } from '@rl/http/express';
import { redisStore } from '@rl/redis';
import type { RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { addedCpu } from '../harness/added-cpu';
import { apiKeys, evenly } from '../harness/load';
import { type Column, type Contender, mapValues, type Race, type Venue } from '../harness/race';
import { wrk } from '../harness/wrk';
import { KEYS, LIMIT, rateLimits, WINDOW_MS } from './limits';
import { connect, rateLimitRedisStore } from './redis-clients';

const RATE: Column = { name: 'requests/s', better: 'higher' };
const ADDED: Column = { name: 'added µs a request', better: 'lower' };
const OWN: Column = { name: 'own µs a request', better: 'lower' };

// The frameworks are loaded only by the contenders that serve HTTP.
type Servers = typeof import('./servers');
type Ports = { bare: number; limited: number };
/** `spedUp` are two more Express servers, both of which have the speed-up that rl brings. */
type Pair = (servers: Servers, venue: Venue) => Promise<Ports & { spedUp?: Ports }>;

/** Loads a server with the limiter and one without, in one process, and compares their CPU time. */
const measure =
  (start: Pair): Contender =>
  async (venue) => {
    const { bare, limited, spedUp } = await start(await import('./servers'), venue);
    const nextKey = evenly(apiKeys(KEYS));
    return async () => ({
      [RATE.name]: await wrk(limited),
      [ADDED.name]: await addedCpu(bare, limited, nextKey),
      ...(spedUp && { [OWN.name]: await addedCpu(spedUp.bare, spedUp.limited, nextKey) }),
    });
  };

type Headers = true | ['x-ratelimit'];

async function policyAt(venue: Venue, headers: Headers = true): Promise<Policy> {
  const store = venue.redisUrl ? redisStore(await connect(venue)) : undefined;
  store?.onHealthChange(({ healthy }) => healthy || process.exit(1));
  const limits = rateLimits['fixed window'] ?? [];
  return createPolicy({ name: 'api', limits, key: apiKey(), store, headers });
}

const ours =
  (framework: keyof Servers['servers'], headers?: Headers): Pair =>
  async ({ servers }, venue) => ({
    bare: await servers[framework](),
    limited: await servers[framework](await policyAt(venue, headers)),
  });

const behindExpress =
  (make: (venue: Venue) => Promise<RequestHandler>): Pair =>
  async ({ serveExpress, speedUpExpress }, venue) => {
    const middleware = await make(venue);
    return {
      bare: await serveExpress(),
      limited: await serveExpress(middleware),
      spedUp: {
        bare: await serveExpress(speedUpExpress),
        limited: await serveExpress(speedUpExpress, middleware),
      },
    };
  };

const oursOnExpress = (headers?: Headers): Pair =>
  behindExpress(async (venue) => onExpress(await policyAt(venue, headers)));

const expressPeer = (pipelined: boolean, standardHeaders: 'draft-8' | false = false): Pair =>
  behindExpress(async (venue) =>
    rateLimit({
      limit: LIMIT,
      windowMs: WINDOW_MS,
      keyGenerator: ({ headers }) => headers['x-api-key'] as string,
      validate: false,
      standardHeaders,
      ...(venue.redisUrl && { store: await rateLimitRedisStore(await connect(venue, pipelined)) }),
    }),
  );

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
const bothWays = (pair: (headers?: Headers) => Pair): Record<string, Pair> => ({
  rl: pair(),
  'rl, three headers': pair(['x-ratelimit']),
});

function race(
  id: string,
  own: Record<string, Pair>,
  peers: Record<string, Pair>,
  settings?: Partial<Race>,
): Race {
  return {
    id,
    heats: 5,
    rounds: 4,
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
    bothWays((headers) => ours('Fastify', headers)),
    {
      '@fastify/rate-limit': fastifyPeer(false),
      '@fastify/rate-limit, auto-pipelined': fastifyPeer(true),
    },
    { needs: 'redis' },
  ),
  race(
    'express-memory',
    bothWays(oursOnExpress),
    {
      'express-rate-limit': expressPeer(false),
      'express-rate-limit, five headers': expressPeer(false, 'draft-8'),
    },
    { columns: [RATE, ADDED, OWN] },
  ),
  race(
    'express-redis',
    bothWays(oursOnExpress),
    {
      'express-rate-limit': expressPeer(false),
      'express-rate-limit, auto-pipelined': expressPeer(true),
    },
    { needs: 'redis', columns: [RATE, ADDED, OWN] },
  ),
  race(
    'adapters',
    Object.fromEntries(FRAMEWORKS.map((name) => [name, ours(name)])),
    {},
    { heats: 1, rounds: 5 },
  ),
];
