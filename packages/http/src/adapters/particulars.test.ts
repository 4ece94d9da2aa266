import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { Controller, Get } from '@nestjs/common';
import { concurrency } from '@rl/core';
import express from 'express';
import Fastify from 'fastify';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import Koa from 'koa';
import { describe, expect, test, vi } from 'vitest';
import { listen, listenNest } from '../../test/frameworks';
import { call, deferred, eventually, perMinute, statuses } from '../../test/support';
import { createPolicy } from '../index';
import { loadRules } from '../rules';
import { rateLimit as forExpress } from './express';
import { rateLimit as forFastify } from './fastify';
import { rateLimit as forFetch } from './fetch';
import { rateLimit as forHono } from './hono';
import { rateLimit as forKoa } from './koa';
import { RateLimit, RateLimitGuard, SkipRateLimit } from './nest';
import { rateLimit as forNode, rateLimitUpgrade } from './node';

const key = () => 'all';
const oneSlot = (options) => createPolicy({ limits: concurrency({ limit: 1 }), key, ...options });
const hasFree = (policy, count) =>
  eventually(async () => expect((await policy.limiter.peek('all')).remaining).toBe(count));

describe('node:http', () => {
  test('frees the slot of a handler that never answers a caller who left', async () => {
    const policy = oneSlot({ abandonAfter: 20 });
    const limit = forNode(policy);
    const port = await listen(
      createServer((request, response) => limit(request, response, () => {})),
    );
    const leaver = call(port);
    await hasFree(policy, 0);
    leaver.disconnect();
    await hasFree(policy, 1);
  });

  const serveUpgrades = async (policy) => {
    const limit = rateLimitUpgrade(policy);
    const server = createServer().on('upgrade', (request, socket) =>
      limit(request, socket, () =>
        socket.pipe(socket).write('HTTP/1.1 101 Switching Protocols\r\n\r\n'),
      ),
    );
    const port = await listen(server);
    return (before = '') => {
      const socket = connect(port, '127.0.0.1');
      socket.write(
        `${before}GET / HTTP/1.1\r\nHost: test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`,
      );
      return socket;
    };
  };

  test('an upgrade holds a slot for as long as its connection', async () => {
    const policy = oneSlot();
    const open = await serveUpgrades(policy);
    const first = open();
    expect(String(await once(first, 'data'))).toContain('101');
    expect(await text(open())).toMatch(
      /^HTTP\/1.1 429.*Retry-After: 1.*Connection: close.*"status":429/s,
    );
    first.destroy();
    await hasFree(policy, 1);
  });

  test('refusing an upgrade behind an unanswered request closes the connection', async () => {
    const open = await serveUpgrades(oneSlot({ limits: concurrency({ limit: 0 }) }));
    expect(await text(open('GET / HTTP/1.1\r\nHost: test\r\n\r\n'))).toBe('');
  });

  test('a queued upgrade that disconnects leaves the queue', async () => {
    const policy = oneSlot({ queue: {} });
    const wait = vi.spyOn(policy.limiter, 'wait');
    await policy.limiter.take('all');
    const leaver = (await serveUpgrades(policy))();
    await eventually(() => expect(wait).toHaveBeenCalled());
    leaver.end();
    await expect(wait.mock.results[0].value).rejects.toBeDefined();
    expect(await text(leaver)).toBe('');
  });
});

test('Express: rules match the whole path under a mount point', async () => {
  const rules = await loadRules({ routes: [{ path: '/api/search', limits: perMinute(0) }] });
  const port = await listen(createServer(express().use('/api', forExpress(rules))));
  expect((await call(port, '/api/search')).status).toBe(429);
});

test('Express: two sets of rules given one options object both apply', async () => {
  const options = {};
  const loose = await loadRules({ limits: perMinute(9) }, options);
  const tight = await loadRules({ limits: perMinute(1) }, options);
  const app = express().use(forExpress(loose), forExpress(tight), (_, response) => response.end());
  const port = await listen(createServer(app));
  expect(await statuses(2, () => call(port))).toEqual([200, 429]);
});

test("Fastify: one policy is one quota on routes' own hooks, whatever their schemas", async () => {
  const options = {
    onRequest: forFastify({ limits: perMinute(1) }),
    schema: { response: { 429: { type: 'object', properties: {} } } },
  };
  const app = Fastify()
    .get('/a', options, () => 'a')
    .get('/b', options, () => 'b');
  expect((await app.inject('/a')).body).toBe('a');
  expect((await app.inject('/b')).json()).toMatchObject({ status: 429 });
});

test('Fastify: a caller who leaves before the decision holds no slot', async () => {
  const [asked, left, decided] = [deferred(), deferred(), deferred()];
  const policy = oneSlot({
    key({ socket }) {
      asked.resolve();
      socket.once('close', () => left.resolve('all'));
      return left.promise;
    },
    onDecision: decided.resolve,
  });
  const app = Fastify().addHook('onRequest', forFastify(policy));
  await app.post('/', () => 'ok').ready();
  const socket = connect(await listen(app.server), '127.0.0.1');
  socket.write(
    'POST / HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{}',
  );
  await asked.promise;
  socket.destroy();
  await decided.promise;
  await hasFree(policy, 1);
});

test("Koa: a handler's error keeps the quota headers, and its own", async () => {
  const app = new Koa().use(forKoa({ limits: perMinute(5) }));
  app.use((context) => context.throw(404, { headers: { 'X-Own': 'kept' } }));
  expect(await call(await listen(createServer(app.callback())))).toMatchObject({
    status: 404,
    headers: { 'x-ratelimit-remaining': '4', 'x-own': 'kept' },
  });
});

test('a policy without headers is not shown by a later one', async () => {
  const hidden = forExpress({ name: 'hidden', limits: perMinute(2), headers: false });
  const app = express().use(hidden, forExpress({ limits: perMinute(5) }), (_, res) => res.end());
  const { headers } = await call(await listen(createServer(app)));
  expect(headers['x-ratelimit-limit']).toBe('5');
  expect(headers.ratelimit).not.toContain('hidden');
});

test("Hono: a refusal keeps the CORS middleware's headers", async () => {
  const app = new Hono().use(
    cors({ exposeHeaders: ['X-Trace'] }),
    forHono({ limits: perMinute(0), key }),
  );
  const { status, headers } = await app.request('/', { headers: { origin: 'https://a.example' } });
  expect([status, headers.get('access-control-allow-origin')]).toEqual([429, '*']);
  expect(headers.get('access-control-expose-headers')).toMatch(/^X-Trace, .*Retry-After/);
});

test('Hono: a policy charges once, though middleware replaces the Request', async () => {
  const limit = forHono({ limits: perMinute(1), key: () => 'k' });
  const app = new Hono().use(limit, bodyLimit({ maxSize: 99 }), limit);
  app.post('/', (context) => context.text('ok'));
  const init = { method: 'POST', body: new Blob(['x']).stream(), duplex: 'half' };
  expect((await app.request('/', init)).status).toBe(200);
});

describe('fetch', () => {
  const request = () => new Request('https://shop.example/');

  test('with no address and no key is an error', async () => {
    const handler = forFetch({ limits: perMinute(1) }, () => new Response());
    await expect(handler(request())).rejects.toThrow('no address');
  });

  test('passes further arguments on, and adds headers to an immutable response', async () => {
    const handler = forFetch({ limits: perMinute(2), key }, (_, { to }) => Response.redirect(to));
    const { headers } = await handler(request(), { to: 'https://shop.example/next' });
    expect(headers.get('location')).toBe('https://shop.example/next');
    expect(headers.get('x-ratelimit-remaining')).toBe('1');
  });

  test('charges one Request each time it is sent', async () => {
    const handler = forFetch({ limits: perMinute(3), key }, () => new Response());
    const same = request();
    await Promise.all([handler(same), handler(same)]);
    expect(await statuses(2, () => handler(same))).toEqual([200, 429]);
  });

  test('frees the slot of a handler that returns nothing', async () => {
    const handler = vi.fn(() => new Response()).mockReturnValueOnce(undefined);
    const limited = forFetch({ limits: concurrency({ limit: 1 }), key: () => 'k' }, handler);
    await expect(limited(new Request('http://api.test'))).rejects.toThrow(TypeError);
    expect((await limited(new Request('http://api.test'))).status).toBe(200);
  });

  test('frees a slot though a long body is dropped unread', async () => {
    const policy = oneSlot({ abandonAfter: 20 });
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1)) });
    await forFetch(policy, () => new Response(endless))(new Request('http://api.test/'));
    await hasFree(policy, 1);
  });

  test('frees a slot though nobody reads the body', async () => {
    const policy = oneSlot();
    await forFetch(policy, () => Response.json({}))(request());
    await hasFree(policy, 1);
  });
});

test('NestJS: decorators add a limit to a route, or exempt it', async () => {
  class Api {
    login() {}
    health() {}
    other() {}
  }
  const decorators = {
    login: [RateLimit({ limits: perMinute(1) })],
    health: [SkipRateLimit()],
    other: [],
  };
  for (const [name, own] of Object.entries(decorators)) {
    const method = Object.getOwnPropertyDescriptor(Api.prototype, name);
    for (const decorate of [Get(name), ...own]) decorate(Api.prototype, name, method);
  }
  Controller()(Api);
  const port = await listenNest(Api, undefined, [new RateLimitGuard({ limits: perMinute(3) })]);
  const paths = ['/login', '/login', '/other', '/other', '/health'];
  expect(await statuses(5, (index) => call(port, paths[index]))).toEqual([200, 429, 200, 429, 200]);
});
