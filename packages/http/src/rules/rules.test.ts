import { createHash } from 'node:crypto';
import { concurrency, sharedStore, tokenBucket } from '@rl/core';
import { describe, expect, test, vi } from 'vitest';
import { ask, deferred, eventually, perMinute, statuses, timed } from '../../test/support';
import { loadRules } from './index';

const key = { header: 'X-API-Key' };
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const plans = {
  anonymous: { limits: perMinute(1) },
  free: { limits: perMinute(10) },
  pro: { limits: perMinute(100) },
};
const limitOf = async (...request) => Number((await ask(...request)).headers['x-ratelimit-limit']);

describe('plans', () => {
  test('the smallest rules give each key, and each keyless address, a quota', async () => {
    const rules = await loadRules({ key, limits: perMinute(1) });
    const callers = [
      { key: 'a' },
      { key: 'a' },
      { key: '203.0.113.1' },
      {},
      {},
      { address: '::2' },
    ];
    const results = await statuses(6, (index) => ask(rules, '/', callers[index]));
    expect(results).toEqual([200, 429, 200, 200, 429, 200]);
  });

  test('clients are listed by key or digest, with overrides', async () => {
    const clients = {
      a: 'pro',
      [`SHA256:${sha256('b').toUpperCase()}`]: 'pro',
      c: { plan: 'pro', limits: perMinute(7) },
      d: {},
    };
    const rules = await loadRules({ key, plans, defaultPlan: 'free', clients });
    const limits = [];
    for (const key of [
      'a',
      'b',
      'b',
      'c',
      'd',
      sha256('b'),
      `sha256:${sha256('b')}`,
      'constructor',
    ]) {
      limits.push(await limitOf(rules, '/', { key }));
    }
    expect(limits).toEqual([100, 100, 100, 7, 10, 1, 1, 1]);
  });

  test('made-up keys share the quota of their address, even once no client is left', async () => {
    const rules = await loadRules({ key, plans, defaultPlan: 'pro', clients: {} });
    expect(await statuses(3, (index) => ask(rules, '/', { key: `fake${index}` }))).toEqual([
      200, 429, 429,
    ]);
    expect((await ask(rules, '/', { key: 'fake', address: '203.0.113.2' })).status).toBe(200);
  });

  test('a client is found however its address or credential is spelled', async () => {
    const byAddress = await loadRules({ key: 'ip', plans, clients: { '2001:DB8::1': 'pro' } });
    expect(await limitOf(byAddress, '/', { address: '2001:db8::1' })).toBe(100);
    const byToken = await loadRules({
      key: { header: 'Authorization' },
      plans,
      clients: { 'Bearer a': 'pro' },
    });
    expect(await limitOf(byToken, '/', { headers: { authorization: 'bearer a' } })).toBe(100);
    expect(await byToken.quotasOf({ key: 'Bearer a' })).toMatchObject([{ key: 'a' }]);
  });

  test('unknownKeys gives unlisted keys the default plan', async () => {
    const rules = await loadRules({
      key,
      plans,
      defaultPlan: 'free',
      clients: {},
      unknownKeys: 'default-plan',
    });
    expect([await limitOf(rules, '/', { key: 'x' }), await limitOf(rules)]).toEqual([10, 1]);
  });

  test('a plan without limits sends no headers', async () => {
    const rules = await loadRules({
      key,
      limits: perMinute(0),
      clients: { staff: { limits: [] } },
    });
    const { status, headers } = await ask(rules, '/', { key: 'staff' });
    expect([status, headers]).toEqual([200, {}]);
  });
});

describe('a lookup', () => {
  const withLookup = async (lookup, options) => {
    const { clock, store } = timed();
    const errors = [];
    const definition = { key, plans, defaultPlan: 'free', clients: { listed: 'pro' } };
    const onError = (error) => errors.push(error);
    return {
      clock,
      errors,
      rules: await loadRules(definition, { store, lookup, onError, ...options }),
    };
  };

  test('is asked once for many requests, and again when its answer is old', async () => {
    const answer = deferred();
    const lookup = vi.fn(() => answer.promise);
    const { rules, clock } = await withLookup(lookup);
    const pending = [1, 2, 3].map(() => limitOf(rules, '/', { key: 'k' }));
    answer.resolve('Pro');
    expect(await Promise.all(pending)).toEqual([100, 100, 100]);
    await ask(rules, '/', { key: 'k' });
    await ask(rules, '/', { key: 'listed' });
    expect(lookup.mock.calls).toEqual([['k']]);
    clock.advance('1m');
    lookup.mockResolvedValue(undefined);
    expect(await limitOf(rules, '/', { key: 'k' })).toBe(1);
  });

  test('keeps only so many answers, and made-up keys push out none', async () => {
    const lookup = vi.fn((key) => (key.startsWith('real') ? 'pro' : null));
    const { rules } = await withLookup(lookup, { lookupCache: { size: 2 } });
    const keys = ['real1', 'fake1', 'fake2', 'fake3', 'real1', 'real2', 'real3', 'real1'];
    for (const key of keys) await ask(rules, '/', { key });
    expect(lookup.mock.calls.flat()).toEqual(keys.toSpliced(4, 1));
  });

  test('has at most 1,000 calls in flight', async () => {
    const answer = deferred();
    const lookup = vi.fn(() => answer.promise);
    const { rules } = await withLookup(lookup);
    const pending = Array.from({ length: 1100 }, (_, index) =>
      ask(rules, '/', { key: `k${index}` }),
    );
    answer.resolve(undefined);
    await Promise.all(pending);
    expect(lookup).toHaveBeenCalledTimes(1000);
  });

  test.each([
    ['throws', (key) => Promise.reject(new Error(`no row for ${key}`)), 'no row for [key]'],
    ['hangs', () => new Promise(() => {}), 'no answer within 10 ms'],
  ])('that %s leaves known keys on their plan and others anonymous', async (_, broken, cause) => {
    const lookup = vi.fn(broken).mockResolvedValueOnce('pro');
    const { rules, clock, errors } = await withLookup(lookup, { callbackTimeout: 10 });
    await ask(rules, '/', { key: 'secret-1' });
    clock.advance('2m');
    expect(await limitOf(rules, '/', { key: 'secret-1' })).toBe(100);
    expect(await limitOf(rules, '/', { key: 'secret-2' })).toBe(1);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
    expect(errors[0].stack).not.toContain('secret');
  });

  test('that is still hanging keeps no known key waiting', async () => {
    const lookup = vi.fn(() => new Promise(() => {})).mockResolvedValueOnce('pro');
    const { rules, clock } = await withLookup(lookup, { callbackTimeout: 10 });
    for (let minute = 0; minute < 2; minute++) {
      await ask(rules, '/', { key: 'k' });
      clock.advance('2m');
    }
    const nextTurn = new Promise((resolve) => setImmediate(resolve, 'too late'));
    expect(await Promise.race([limitOf(rules, '/', { key: 'k' }), nextTurn])).toBe(100);
    expect(lookup).toHaveBeenCalledTimes(3);
  });

  test('that names no plan of the rules is reported, and gives the default', async () => {
    const { rules, errors } = await withLookup(() => 'pros');
    expect(await limitOf(rules, '/', { key: 'k' })).toBe(10);
    expect(errors[0].message).toContain('Did you mean "pro"?');
  });
});

describe('routes', () => {
  const withRoutes = (routes, options) =>
    loadRules({ key, limits: perMinute(100), routes }, options);

  test.each([
    ['GET', '/items', 2],
    ['GET', '/items/7', 3],
    ['HEAD', '/items/7', 3],
    ['PUT', '/items/7', 4],
    ['GET', '/items/new', 5],
    ['GET', '/items/7/photos', 2],
    ['GET', '/itemsx', 1],
    ['GET', '/', 1],
    ['GET', '/caf%C3%A9', 0],
  ])('%s %s costs %i, by the most specific route', async (method, path, cost) => {
    const rules = await withRoutes([
      { path: '/items/*', cost: 2 },
      { path: '/items/:id', cost: 4 },
      { path: '/items/{id}', method: 'GET', cost: 3 },
      { path: '/items/new', cost: 5 },
      { path: '/Café', cost: 0 },
    ]);
    expect((await ask(rules, path, { method })).remaining).toBe(100 - cost);
  });

  test.each([
    '/API/Checkout',
    '/api/checkout/',
    '//api///checkout',
    '/api/%63heckout',
    '/api%2Fcheckout',
    '/api/./checkout',
    '/api/x/../checkout',
    '/api/x/%2E%2e/checkout',
    '/api/x//../../checkout',
    '/api/a%2Fb/../checkout',
    '/../api/checkout',
    '/health/../api/checkout',
    '/api\\checkout',
    '/api/checkout?next=/health',
    '/api/checkout#/../../health',
    '/api/checkout;session=1',
    '//host/api/checkout',
    'https://shop.example/api/checkout',
  ])('%s cannot escape its rule', async (path) => {
    const rules = await withRoutes([
      { path: '/api/checkout', limits: perMinute(0) },
      { path: '/health/*', exempt: true },
    ]);
    expect((await ask(rules, path)).status).toBe(429);
  });

  test.each([
    '/files/../health',
    '/files/..%2Fhealth',
    '/files/%zz/../../health',
    '/files/../cheap',
  ])('%s, which Express would serve from /files, is not let off', async (path) => {
    const rules = await withRoutes([
      { path: '/files/*', cost: 5 },
      { path: '/cheap', cost: 0 },
      { path: '/health', exempt: true },
    ]);
    expect((await ask(rules, path)).remaining).toBe(95);
  });

  test('an exemption lifts the plan and wider routes, but not narrower ones', async () => {
    const rules = await withRoutes([
      { path: '/*', limits: perMinute(0) },
      { path: '/public/*', exempt: true },
      { path: '/public/upload', limits: perMinute(1) },
    ]);
    expect((await ask(rules, '/public/logo', { address: null })).headers).toEqual({});
    expect(await statuses(2, () => ask(rules, '/public/upload'))).toEqual([200, 429]);
    expect((await ask(rules, '/private')).status).toBe(429);
  });

  test.each([{ exempt: false }, { cost: 2 }])('%o takes back a wider exemption', async (own) => {
    const rules = await withRoutes([
      { path: '/public/*', exempt: true },
      { path: '/public/export', ...own },
    ]);
    expect(await limitOf(rules, '/public/export')).toBeGreaterThan(0);
  });

  test('a request that one rule refuses is charged to none, whatever their keys', async () => {
    const rules = await withRoutes([
      {
        path: '/buy',
        cost: 10,
        limits: perMinute(2),
        key: 'ip',
        sharedLimits: concurrency({ limit: 1 }),
      },
    ]);
    const holder = await ask(rules, '/buy', { key: 'a' });
    expect((await ask(rules, '/buy', { key: 'b' })).status).toBe(429);
    holder.finish();
    (await ask(rules, '/buy', { key: 'b' })).finish();
    expect((await ask(rules, '/buy', { key: 'b' })).status).toBe(429);
    expect((await ask(rules, '/buy', { key: 'c', address: '::5' })).status).toBe(200);
    expect((await ask(rules, '/', { key: 'b' })).remaining).toBe(89);
  });

  test("a shared limit is listed, but does not hide the caller's own", async () => {
    const rules = await withRoutes([
      { name: 'buy', path: '/buy', sharedLimits: concurrency({ limit: 2 }) },
    ]);
    expect((await ask(rules, '/buy')).headers).toMatchObject({
      'x-ratelimit-remaining': '99',
      'ratelimit-policy': '"default";q=100;w=60, "default:buy shared";q=2;qu="concurrent-requests"',
    });
  });

  test('a queue waits for a shared slot, and keeps its line through a reload', async () => {
    const events = [];
    const rules = await withRoutes(
      [{ path: '/buy', sharedLimits: concurrency({ limit: 1 }), queue: { size: 1 } }],
      { store: timed().store, onDecision: (event) => events.push(event) },
    );
    const holder = await ask(rules, '/buy', { key: 'a' });
    const waiter = ask(rules, '/buy', { key: 'b' });
    await rules.reload();
    expect((await ask(rules, '/buy', { key: 'c' })).status).toBe(429);
    holder.finish();
    expect(await waiter).toMatchObject({ status: 200, remaining: 99 });
    expect(events.map(({ queued }) => queued)).toEqual([false, false, true]);
  });

  test('a caller over their own limit takes no place in a shared queue', async () => {
    const routes = [{ path: '/buy', sharedLimits: concurrency({ limit: 1 }), queue: { size: 2 } }];
    const rules = await loadRules({ key, limits: perMinute(1), routes }, { store: timed().store });
    const holder = await ask(rules, '/buy', { key: 'spent' });
    const waiters = [ask(rules, '/buy', { key: 'a' })];
    await new Promise(setImmediate);
    expect((await ask(rules, '/buy', { key: 'spent' })).headers['retry-after']).toBe('60');
    waiters.push(ask(rules, '/buy', { key: 'b' }));
    holder.finish();
    (await waiters[0]).finish();
    expect((await waiters[1]).status).toBe(200);
  });

  test('a caller gets no more places in a shared queue than they can pay for', async () => {
    const routes = [{ path: '/buy', sharedLimits: concurrency({ limit: 1 }), queue: { size: 2 } }];
    const rules = await loadRules({ key, limits: perMinute(1), routes }, { store: timed().store });
    const holder = await ask(rules, '/buy', { key: 'a' });
    const [first, second, other] = ['hog', 'hog', 'b'].map((key) => ask(rules, '/buy', { key }));
    expect((await second).status).toBe(429);
    holder.finish();
    (await first).finish();
    expect((await other).status).toBe(200);
  });

  test("a route's failure mode keeps its place in a wider route's queue", async () => {
    const rules = await withRoutes(
      [
        { path: '/*', sharedLimits: concurrency({ limit: 1 }), queue: {} },
        { path: '/pay', onStoreFailure: 'deny' },
      ],
      { store: timed().store },
    );
    const holder = await ask(rules, '/a');
    const [paying, later] = [ask(rules, '/pay'), ask(rules, '/b')];
    await new Promise(setImmediate);
    holder.finish();
    expect(await Promise.race([paying.then(() => 'pay'), later])).toBe('pay');
  });

  test('while the store fails, the most specific route sets the mode of every limit', async () => {
    const store = sharedStore({ run: (operation) => operation.reject(new Error('down')) });
    store.onHealthChange(() => {});
    const routes = [
      { path: '/pay/*', limits: perMinute(2), onStoreFailure: 'deny' },
      { path: '/pay/status', onStoreFailure: 'allow' },
      { path: '/pay/export', onStoreFailure: 'local' },
      { path: '/auth/*', onStoreFailure: 'deny' },
      { path: '/auth/login', limits: perMinute(2) },
    ];
    const rules = await loadRules({ routes }, { store });
    const thrice = (path) => statuses(3, () => ask(rules, path));
    expect(await thrice('/pay/status')).toEqual([200, 200, 200]);
    expect(await thrice('/pay/export')).toEqual([200, 200, 429]);
    expect(await thrice('/auth/login')).toEqual([503, 503, 503]);
    expect(await thrice('/pay/now/../status')).toEqual([503, 503, 503]);
  });

  test('an exemption leaves the limits of an equal route, wherever it is in the file', async () => {
    const routes = [
      { path: '/a', exempt: true },
      { path: '/a', limits: perMinute(1) },
    ];
    const rules = await withRoutes(routes);
    expect(await statuses(2, () => ask(rules, '/a'))).toEqual([200, 429]);
  });

  test('a queue on a route without limits waits for the plan', async () => {
    const { clock, store } = timed();
    const limits = tokenBucket({ limit: 1, per: '1s' });
    const rules = await loadRules({ limits, routes: [{ path: '/bulk', queue: {} }] }, { store });
    expect(await statuses(2, () => ask(rules))).toEqual([200, 429]);
    const waiter = ask(rules, '/bulk');
    clock.advance('1s');
    expect((await waiter).status).toBe(200);
  });

  test("a cost callback overrides the route's, unless it gives nothing", async () => {
    const cost = ({ headers }) => headers.cost;
    const rules = await withRoutes([{ path: '/', cost: 3 }], { cost });
    expect((await ask(rules, '/', { headers: { cost: 10 } })).remaining).toBe(90);
    expect((await ask(rules)).remaining).toBe(87);
  });
});

describe('shadow mode', () => {
  test('reports what a route would refuse, and changes nothing for the caller', async () => {
    const enforced = { path: '/search', limits: perMinute(3) };
    const trial = { path: '/search', limits: perMinute(1), cost: 50, shadow: true };
    const run = async (routes) => {
      const rules = await loadRules({ limits: perMinute(100), routes }, { store: timed().store });
      const [events, responses] = [[], []];
      rules.onDecision(({ outcome, refusedBy }) => events.push([outcome, ...refusedBy]));
      for (let index = 0; index < 4; index++) responses.push((await ask(rules, '/search')).headers);
      return { events, responses };
    };
    const { events, responses } = await run([trial, enforced]);
    expect(responses).toEqual((await run([enforced])).responses);
    expect(events).toEqual([
      ['allowed'],
      ['shadowed', 'default:/search shadow'],
      ['shadowed', 'default:/search shadow'],
      ['refused', 'default:/search'],
    ]);
  });

  test('for a whole file refuses nothing, counts as if enforced, and frees the slots it counts', async () => {
    const outcomes = [];
    const rules = await loadRules(
      {
        shadow: true,
        limits: perMinute(3),
        routes: [{ path: '/', sharedLimits: concurrency({ limit: 1 }) }],
      },
      { onDecision: ({ outcome }) => outcomes.push(outcome) },
    );
    const first = await ask(rules);
    expect((await ask(rules)).status).toBe(200);
    first.finish();
    (await ask(rules)).finish();
    expect((await ask(rules)).status).toBe(200);
    await eventually(() => expect(outcomes).toEqual(['allowed', 'shadowed', 'allowed', 'allowed']));
  });
});

describe('for whoever is on call', () => {
  const definition = {
    name: 'shop',
    key,
    plans,
    clients: { a: 'pro' },
    routes: [
      { method: 'POST', path: '/buy', cost: 5, limits: perMinute(2), sharedLimits: perMinute(9) },
      { name: 'login', path: '/login', key: 'ip', limits: perMinute(3) },
    ],
  };
  const names = (quotas) => quotas.map(({ limiter }) => limiter.name);

  test('explain lists the rules that a request would meet, and charges nothing', async () => {
    const rules = await loadRules(definition);
    const explanation = await rules.explain({ method: 'post', path: '/Buy/', key: 'a' });
    expect(explanation).toMatchObject({ plan: 'pro', anonymous: false, routes: ['POST /buy'] });
    expect(names(explanation.quotas)).toEqual(['shop', 'shop:POST /buy', 'shop:POST /buy shared']);
    expect(explanation.quotas.map(({ cost }) => cost)).toEqual([5, 1, 1]);
    expect(await rules.explain({ path: '/', key: 'fake' })).toMatchObject({ plan: 'anonymous' });
    expect((await ask(rules, '/', { key: 'a' })).remaining).toBe(99);
  });

  test('a key has no quota under rules that count by address', async () => {
    expect(await (await loadRules({ limits: perMinute(1) })).quotasOf({ key: 'a' })).toEqual([]);
  });

  test("quotasOf reaches a key's or an address's counts", async () => {
    const rules = await loadRules(definition);
    const ofKey = await rules.quotasOf({ key: 'a' });
    expect(names(ofKey)).toEqual(['shop', 'shop:POST /buy']);
    await ofKey[0].limiter.block(ofKey[0].key, '1h');
    expect((await ask(rules, '/', { key: 'a' })).headers['retry-after']).toBe('3600');
    expect(await rules.quotasOf({ key: 'fake' })).toEqual([]);

    expect(await statuses(2, () => ask(rules, '/login', { address: '2001:db8::1' }))).toEqual([
      200, 429,
    ]);
    const ofAddress = await rules.quotasOf({ address: '2001:db8::2' });
    expect(names(ofAddress)).toEqual(['shop', 'shop:POST /buy', 'shop:login']);
    for (const { limiter, key } of ofAddress) await limiter.reset(key);
    expect((await ask(rules, '/login', { address: '2001:db8::1' })).headers.ratelimit).toContain(
      'login";r=2',
    );
  });
});
