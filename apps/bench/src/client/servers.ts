import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import fastifyRateLimit from '@fastify/rate-limit';
import {
  createLimiter,
  fixedWindow,
  type Limit,
  manualClock,
  memoryStore,
  slidingCounter,
  slidingWindow,
  tokenBucket,
} from '@rl/core';
import { rateLimit } from '@rl/http/express';
import { startNginx } from '@rl/testkit';
import express, { type RequestHandler } from 'express';
import { rateLimit as expressRateLimit } from 'express-rate-limit';
import Fastify from 'fastify';

/** So many calls at once, against a quota of `limit` per `per` milliseconds. */
export interface Workload {
  calls: number;
  limit: number;
  per: number;
}

/** A running API. */
export interface Api {
  url: string;
  stop(): Promise<unknown>;
}

/** A kind of rate-limited API. */
export interface Target {
  name: string;
  /** The limit that it enforces, from which the least possible time follows. */
  rule: Limit;
  start(): Promise<Api>;
}

type TargetName =
  'bucket' | 'fixed' | 'log' | 'counter' | 'expressEpoch' | 'expressDelta' | 'fastify' | 'nginx';

/** Every API that the clients are tried against, by a short name. */
export function targets({ limit, per }: Workload): Record<TargetName, Target> {
  const window = fixedWindow({ limit, per });
  const ours = (rule: Limit): Target => ({
    name: `@rl/http, ${rule.algorithm}`,
    rule,
    start: () => onExpress(rateLimit({ limits: rule })),
  });
  const theirs = (name: string, standardHeaders: false | 'draft-8'): Target => ({
    name: `express-rate-limit, ${name}`,
    rule: window,
    start: () => onExpress(expressRateLimit({ limit, windowMs: per, standardHeaders })),
  });
  return {
    bucket: ours(tokenBucket({ limit, per })),
    fixed: ours(window),
    log: ours(slidingWindow({ limit, per })),
    counter: ours(slidingCounter({ limit, per })),
    expressEpoch: theirs('epoch reset', false),
    expressDelta: theirs('draft 8', 'draft-8'),
    fastify: { name: '@fastify/rate-limit', rule: window, start: () => onFastify(limit, per) },
    nginx: {
      name: 'nginx limit_req',
      rule: tokenBucket({ limit, per }),
      start: () => onNginx(limit, per),
    },
  };
}

/** How long a caller that knew the rule exactly, and had no latency, would take from `startedAt`. */
export function leastTimeMs(rule: Limit, calls: number, startedAt: number): number {
  const clock = manualClock(startedAt);
  const limiter = createLimiter({ limits: rule, store: memoryStore({ clock }) });
  for (let passed = 0; passed < calls; ) {
    const { allowed, retryAfterMs } = limiter.takeSync('key');
    if (allowed) passed++;
    else clock.advance(retryAfterMs);
  }
  return clock.now() - startedAt;
}

async function listen(listener: RequestListener): Promise<Api> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, stop: () => once(server.close(), 'close') };
}

function onExpress(limiter: RequestHandler): Promise<Api> {
  return listen(express().use(limiter, (_, response) => void response.send('ok')));
}

async function onFastify(max: number, timeWindow: number): Promise<Api> {
  const app = Fastify();
  await app.register(fastifyRateLimit, { max, timeWindow });
  app.get('/*', () => 'ok');
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }), stop: () => app.close() };
}

function onNginx(limit: number, per: number): Promise<Api> {
  // `burst=n` admits n + 1 at once. `return` would answer before the limit is applied.
  return startNginx(
    (address) => `
      limit_req_zone $server_port zone=api:1m rate=${Math.round((limit * 60_000) / per)}r/m;
      server {
        listen ${address};
        location / { limit_req zone=api burst=${limit - 1} nodelay; limit_req_status 429; empty_gif; }
      }`,
  );
}
