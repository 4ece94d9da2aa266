import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { concurrency, tokenBucket } from '@rl/core';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { frameworks } from '../../test/frameworks';
import {
  call,
  deferred,
  eventually,
  muted,
  perMinute,
  START,
  statuses,
  timed,
} from '../../test/support';
import { apiKey, createPolicy, ip } from '../index';
import { loadRules } from '../rules';

const ok = async () => ({ body: 'ok' });
const everyone = () => 'all';
const free = async (policy) => (await policy.limiter.peek('all')).remaining;

/** Lets a test see the server notice each disconnect. */
function watched(policy) {
  const exchanges = [];
  const check = (request, exchange) => {
    exchanges.push(exchange);
    return policy.check(request, exchange);
  };
  return { policy: { ...policy, check }, exchanges };
}

describe.each(Object.entries(frameworks))('%s', (name, { serve, isOwnRequest }) => {
  beforeEach(() => void muted('error'));

  test('admits up to the limit, then refuses with the time to return', async () => {
    const { clock, store } = timed();
    const port = await serve([{ name: 'api', limits: perMinute(2), key: apiKey(), store }], ok);
    const send = (key = 'a') => call(port, '/', { 'x-api-key': key });

    const first = await send();
    expect(first).toMatchObject({ status: 200, body: 'ok' });
    expect(first.headers).toMatchObject({
      'x-ratelimit-limit': '2',
      'x-ratelimit-remaining': '1',
      'x-ratelimit-reset': `${START / 1000 + 60}`,
      'ratelimit-policy': '"api";q=2;w=60',
      ratelimit: '"api";r=1;t=60',
    });
    expect(first.headers).not.toHaveProperty('retry-after');
    expect(first.headers).not.toHaveProperty('access-control-expose-headers');

    clock.advance(30_500);
    await send();
    const refused = await send();
    expect(refused.status).toBe(429);
    expect(refused.headers).toMatchObject({
      'retry-after': '30',
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': `${START / 1000 + 91}`,
      ratelimit: '"api";r=0;t=30',
    });
    expect(refused.headers['content-type']).toMatch(/^application\/problem\+json/);
    expect(JSON.parse(refused.body)).toMatchObject({ status: 429, retryAfter: 30 });
    expect((await send('b')).status).toBe(200);
    clock.advance('30s');
    expect((await send()).status).toBe(200);
  });

  test("gives callbacks the framework's request, and the handler the decision", async () => {
    const seen = [];
    const noting = (value) => async (request) => seen.push(isOwnRequest(request)) && value;
    const options = {
      limits: perMinute(10),
      skip: noting(false),
      cost: noting(4),
      key: noting('k'),
    };
    const port = await serve([options], async ({ remaining }) => ({ body: `${remaining} left` }));
    expect((await call(port)).body).toBe('6 left');
    expect(seen).toEqual([true, true, true]);
  });

  test('a skipped request is not counted and gets no headers', async () => {
    const port = await serve([{ limits: perMinute(0), skip: () => true }], ok);
    const { status, headers } = await call(port);
    expect([status, headers.ratelimit]).toEqual([200, undefined]);
  });

  test('sends a custom refusal with the quota headers', async () => {
    const refusal = (_request, { limit }) => ({
      status: 403,
      headers: { 'X-Why': 'quota' },
      body: { limit },
    });
    const port = await serve([{ limits: perMinute(1), refusal }], ok);
    await call(port);
    const { status, headers, body } = await call(port);
    expect([status, headers['x-why'], body]).toEqual([403, 'quota', '{"limit":1}']);
    expect(headers['content-type']).toMatch(/^application\/json/);
    expect(headers).toHaveProperty('retry-after');
  });

  test('counts only failed logins', async () => {
    const policy = createPolicy({
      limits: perMinute(2),
      key: everyone,
      refundIf: (status) => status < 400,
    });
    const port = await serve([policy], async (_, path) => ({
      status: path === '/good' ? 200 : 401,
      body: '.',
    }));
    for (let login = 0; login < 3; login++) {
      expect((await call(port, '/good')).status).toBe(200);
      await eventually(async () => expect(await free(policy)).toBe(2));
    }
    expect(await statuses(3, () => call(port, '/bad'))).toEqual([401, 401, 429]);
  });

  test('does not believe X-Forwarded-For from anyone', async () => {
    const warn = muted('warn');
    const port = await serve([{ limits: perMinute(1) }], ok);
    const send = (index) => call(port, '/', { 'x-forwarded-for': `198.51.100.${index}` });
    expect(await statuses(3, send)).toEqual([200, 429, 429]);
    expect(warn).toHaveBeenCalledOnce();
  });

  test('tells callers behind a trusted proxy apart, whatever their port', async () => {
    const port = await serve([{ limits: perMinute(1), key: ip({ trustProxy: 1 }) }], ok);
    const from = ['198.51.100.1:1', '198.51.100.2', '10.9.9.9, 198.51.100.1:2'];
    const send = (index) => call(port, '/', { 'x-forwarded-for': from[index] });
    expect(await statuses(3, send)).toEqual([200, 200, 429]);
  });

  test('a policy mounted twice charges once', async () => {
    const policy = createPolicy({ limits: perMinute(2) });
    const port = await serve([policy, policy], ok);
    expect(await statuses(3, () => call(port))).toEqual([200, 200, 429]);
  });

  test.each([
    [1, 5],
    [5, 1],
  ])('of stacked policies allowing %i and %i, the tightest shows', async (outer, inner) => {
    const { store } = timed();
    const policies = Object.entries({ outer, inner }).map(([label, limit]) => ({
      name: label,
      limits: perMinute(limit),
      store,
    }));
    const port = await serve(policies, ok);
    expect((await call(port)).headers).toMatchObject({
      'x-ratelimit-limit': '1',
      'x-ratelimit-remaining': '0',
      'ratelimit-policy': `"outer";q=${outer};w=60, "inner";q=${inner};w=60`,
    });
    expect(await call(port)).toMatchObject({ status: 429, headers: { 'x-ratelimit-limit': '1' } });
  });

  test('lets a browser read the headers', async () => {
    const port = await serve([{ limits: perMinute(1) }, { limits: perMinute(9) }], ok);
    for (const status of [200, 429]) {
      const response = await call(port, '/', { origin: 'https://shop.example' });
      expect(response.status).toBe(status);
      expect(response.headers['access-control-expose-headers']).toBe(
        'X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset, RateLimit-Policy, RateLimit, Retry-After, Date',
      );
    }
  });

  test.each([
    ['throws', () => JSON.parse('{')],
    ['rejects with nothing', () => Promise.reject()],
    ['hangs', () => new Promise(() => {})],
    ['gives a number', () => 7],
  ])('a key callback that %s fails its request and no more', async (_, broken) => {
    const key = vi.fn(() => 'k').mockImplementationOnce(broken);
    const handler = vi.fn(ok);
    const port = await serve([{ limits: perMinute(5), key, callbackTimeout: 20 }], handler);
    expect([500, 503, 504]).toContain((await call(port)).status);
    expect(handler).not.toHaveBeenCalled();
    expect((await call(port)).status).toBe(200);
  });

  test('follows rules, which a path cannot escape', async () => {
    const rules = await loadRules({
      routes: [{ method: 'GET', path: '/report', limits: perMinute(1) }],
    });
    const port = await serve([rules], ok);
    expect((await call(port, '/report')).status).toBe(200);
    const paths = ['/REPORT/', '/a/../%72eport?x=1', '//report', `http://127.0.0.1:${port}/report`];
    expect(await statuses(4, (index) => call(port, paths[index]))).toEqual([429, 429, 429, 429]);
    expect((await call(port, '/report', {}, 'HEAD')).status).toBe(429);
    expect((await call(port, '/other')).status).toBe(200);
  });

  describe('a concurrency slot', () => {
    const slots = (limit, more) =>
      createPolicy({ limits: concurrency({ limit }), key: everyone, ...more });
    const becomesFree = (policy, count) =>
      eventually(async () => expect(await free(policy)).toBe(count));

    test('is held until the response, and freed once', async () => {
      const policy = slots(2);
      const work = { '/a': deferred(), '/b': deferred() };
      const port = await serve([policy], (_, path) => work[path].promise);
      const [a, b] = [call(port, '/a'), call(port, '/b')];
      await becomesFree(policy, 0);
      expect((await call(port, '/a')).status).toBe(429);
      work['/a'].resolve({ body: 'a' });
      expect((await a).body).toBe('a');
      await becomesFree(policy, 1);
      work['/b'].resolve({ body: 'b' });
      await b;
      await becomesFree(policy, 2);
    });

    test('is freed when the handler throws', async () => {
      const policy = slots(1);
      const port = await serve([policy], () => Promise.reject(new Error('broken')));
      expect((await call(port)).status).toBe(500);
      await becomesFree(policy, 1);
    });

    test('outlasts a disconnect while the handler works, and no longer', async () => {
      const policy = slots(1);
      const spy = watched(policy);
      const work = deferred();
      const port = await serve([spy.policy], () => work.promise);
      const leaver = call(port);
      await becomesFree(policy, 0);
      leaver.disconnect();
      await eventually(() => expect(spy.exchanges[0].gone).toBe(true));
      expect((await call(port)).status).toBe(429);
      work.resolve({ body: 'too late' });
      await becomesFree(policy, 1);
    });

    test('is held while a body streams, and freed when its reader leaves', async () => {
      const policy = slots(1);
      const body = new PassThrough().on('error', () => {});
      body.write('data: 1\n\n');
      const port = await serve([policy], async () => ({ body }));
      const reader = call(port);
      await reader.started;
      expect((await call(port)).status).toBe(429);
      reader.disconnect();
      await becomesFree(policy, 1);
    });

    test('does not leak from pipelined requests whose connection drops', async () => {
      const policy = slots(3);
      const spy = watched(policy);
      const work = deferred();
      const port = await serve([spy.policy], () => work.promise);
      const socket = connect(port, '127.0.0.1');
      socket.write('GET / HTTP/1.1\r\nHost: test\r\n\r\n'.repeat(3));
      await becomesFree(policy, 0);
      socket.destroy();
      await eventually(() => expect(spy.exchanges[0].gone).toBe(true));
      work.resolve({ body: 'too late' });
      await becomesFree(policy, 3);
    });
  });

  test('a queued caller who disconnects gives up their place, uncharged', async () => {
    const { clock, store } = timed();
    const limits = tokenBucket({ limit: 1, per: '1s' });
    const policy = createPolicy({ limits, store, key: everyone, queue: { size: 1 } });
    const wait = vi.spyOn(policy.limiter, 'wait');
    const handler = vi.fn(ok);
    const port = await serve([policy], handler);
    await call(port);

    const leaver = call(port, '/leaver');
    await eventually(() => expect(wait).toHaveBeenCalledTimes(1));
    expect((await call(port)).status).toBe(429);
    leaver.disconnect();
    await expect(wait.mock.results[0].value).rejects.toBeDefined();

    const stayer = call(port, '/stayer');
    await eventually(() => expect(wait).toHaveBeenCalledTimes(3));
    clock.advance('1s');
    expect((await stayer).status).toBe(200);
    expect(handler.mock.calls.map(([, path]) => path)).toEqual(['/', '/stayer']);
  });

  if (/^(Express|Fastify|Koa)/.test(name)) {
    test("follows the framework's own proxy setting", async () => {
      const port = await serve([{ limits: perMinute(1) }], ok, { trustProxy: true });
      const send = (index) =>
        call(port, '/', { 'x-forwarded-for': `198.51.100.${index % 2}:${index}` });
      expect(await statuses(3, send)).toEqual([200, 200, 429]);
    });
  }
});
