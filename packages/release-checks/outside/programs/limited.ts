// A limited server and a paced client. It is compiled twice: to ESM and to CommonJS.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createClient, createFetch } from '@rl/client';
import { slidingWindow } from '@rl/core';
import { rateLimit } from '@rl/http/express';
import { redisStore } from '@rl/redis';
import express from 'express';
import { Redis } from 'ioredis';

async function main(): Promise<void> {
  const redis = new Redis(process.env.REDIS_URL as string);
  const store = redisStore(redis, { deadline: '10s' });
  const limit = (per: '1h' | '1s'): express.RequestHandler =>
    rateLimit({ name: crypto.randomUUID(), limits: slidingWindow({ limit: 3, per }), store });
  const answer: express.RequestHandler = (request, response) => {
    response.json({ degraded: request.rateLimit?.degraded });
  };
  const server = express()
    .get('/hourly', limit('1h'), answer)
    .get('/paced', limit('1s'), answer)
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const statuses = async (send: typeof fetch, path: string): Promise<number[]> => {
    const responses = await Promise.all(Array.from({ length: 5 }, () => send(url + path)));
    return responses.map(({ status }) => status).sort();
  };
  assert.deepEqual(await statuses(fetch, '/hourly'), [200, 200, 200, 429, 429]);
  // Without retries, only pacing can get five calls through a limit of three.
  assert.deepEqual(await statuses(createFetch({ retries: 0 }), '/paced'), Array(5).fill(200));
  assert.deepEqual(await createClient({ baseUrl: url }).get('paced').json(), { degraded: false });

  server.close();
  redis.disconnect();
  console.log('ok');
}

void main();
