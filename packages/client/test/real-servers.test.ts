import fastifyRateLimit from '@fastify/rate-limit';
import { concurrency, fixedWindow, slidingCounter, slidingWindow, tokenBucket } from '@rl/core';
import { rateLimit } from '@rl/http/express';
import { startNginx } from '@rl/testkit';
import express from 'express';
import { rateLimit as expressRateLimit } from 'express-rate-limit';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { createFetch } from '../src';
import { counting, serve } from './servers';

const rate = { limit: 12, per: 1000 };
const onExpress = (limiter) =>
  serve(express().use(limiter, (_, response) => setTimeout(() => response.send('ok'), 5)));
const peer = (options) => onExpress(expressRateLimit({ limit: 12, windowMs: 1000, ...options }));

async function onFastify() {
  const app = Fastify();
  onTestFinished(() => app.close());
  await app.register(fastifyRateLimit, { max: 12, timeWindow: 1000 });
  return app.get('/', () => 'ok').listen({ host: '127.0.0.1', port: 0 });
}

/** Makes 20 calls at once, which must all succeed, and counts the refusals on the way. */
async function refusalsFrom(url: string) {
  const counter = counting();
  const quotaFetch = createFetch({ fetch: counter.fetch });
  const call = async () => {
    const response = await quotaFetch(url);
    await response.text();
    return response.status;
  };
  expect(await Promise.all(Array.from({ length: 20 }, call))).toEqual(Array(20).fill(200));
  return counter.refusals;
}

test.each([
  ...[
    tokenBucket(rate),
    fixedWindow(rate),
    slidingWindow(rate),
    slidingCounter(rate),
    concurrency({ limit: 3 }),
  ].map((limits) => [`@rl/http, ${limits.algorithm}`, () => onExpress(rateLimit({ limits }))]),
  ['express-rate-limit', () => peer({})],
  ...['draft-6', 'draft-7', 'draft-8'].map((standardHeaders) => [
    `express-rate-limit, ${standardHeaders}`,
    () => peer({ standardHeaders, legacyHeaders: false }),
  ]),
  ['@fastify/rate-limit', onFastify],
])('no 429 from %s', async (_, start) => {
  expect(await refusalsFrom(await start())).toBe(0);
});

test.each([429, 503])(
  'every call gets past nginx, which refuses with a bare %i',
  async (status) => {
    const nginx = await startNginx(
      (address) => `limit_req_zone $server_port zone=api:1m rate=20r/s;
      server { listen ${address}; limit_req zone=api burst=5 nodelay; limit_req_status ${status};
        location / { empty_gif; } }`,
    );
    onTestFinished(nginx.stop);
    expect(await refusalsFrom(nginx.url)).toBeLessThan(30);
  },
);
