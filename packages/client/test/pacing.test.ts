import { createLimiter, fixedWindow, slidingCounter, slidingWindow, tokenBucket } from '@rl/core';
import { describe, expect, test, vi } from 'vitest';
import { createFetch, RateLimitError } from '../src';
import {
  delay,
  leastTime,
  quota,
  reply,
  scripted,
  simulatedApi,
  timed,
  times,
  useVirtualTime,
} from './simulation';

useVirtualTime();

const URL = 'http://api.test/items';
const ALGORITHMS = Object.entries({ fixedWindow, slidingWindow, slidingCounter, tokenBucket });

async function fire(calls, limits, network = {}, clients = 1, init = {}) {
  const leastMs = leastTime(limits, calls);
  const api = simulatedApi(limits, network);
  const fetches = Array.from({ length: clients }, () => createFetch({ fetch: api.fetch }));
  const { value, ms } = await timed(times(calls, (i) => fetches[i % clients](`${URL}/${i}`, init)));
  expect(value.filter((response) => !response.ok)).toEqual([]);
  return { refusals: api.refusals, ms, ratio: ms / leastMs };
}

describe.each(ALGORITHMS)('%s', (_, algorithm) => {
  test.each([
    [200, 40, '2s', 4],
    [200, 40, '2s', 60],
    [300, 100, '1m', 150],
    [900, 300, '3s', 30],
  ])('%i calls at %i per %s, %i ms away: no 429, no waste', async (calls, limit, per, latency) => {
    const { refusals, ratio } = await fire(calls, algorithm({ limit, per }), { latency });
    expect(refusals).toBe(0);
    expect(ratio).toBeLessThan(1.1);
  });

  test.each(['delta', 'epoch'])('X-RateLimit-* alone, with a %s: no 429', async (dialect) => {
    const { refusals } = await fire(200, algorithm({ limit: 40, per: '2s' }), { dialect });
    expect(refusals).toBe(0);
  });

  test.each([40, 200])('four clients share %i per 2s', async (limit) => {
    const { refusals } = await fire(5 * limit, algorithm({ limit, per: '2s' }), {}, 4);
    expect(refusals).toBeLessThanOrEqual(36);
  });

  test('calls that cost 5 draw no 429', async () => {
    const init = { cost: 5, headers: { cost: '5' } };
    const { refusals } = await fire(30, algorithm({ limit: 40, per: '10s' }), {}, 1, init);
    expect(refusals).toBe(0);
  });
});

test('an epoch reset loses only its rounding', async () => {
  const { ms } = await fire(200, fixedWindow({ limit: 40, per: '2s' }), { dialect: 'epoch' });
  expect(ms).toBeLessThan(4 * 3000 + 200);
});

test.each([
  ['a small burst', () => tokenBucket({ limit: 10, per: '1s', burst: 2 })],
  ['a stepped refill', () => tokenBucket({ limit: 10, per: '2s', burst: 20, refill: 'stepped' })],
  [
    'two limits',
    () => [fixedWindow({ limit: 10, per: '1s' }), slidingWindow({ limit: 30, per: '10s' })],
  ],
])('%s', async (_, limits) => {
  const { refusals, ratio } = await fire(90, limits());
  expect(refusals).toBe(0);
  expect(ratio).toBeLessThan(1.15);
});

test('a late response does not raise the estimate', async () => {
  const { fetch, sent } = scripted(async (index) => {
    await delay(index === 1 ? 500 : 10);
    return reply(200, quota(100, [99, 98, 0][index] ?? 99, 30));
  });
  const quotaFetch = createFetch({ fetch });
  await timed(times(3, () => quotaFetch(URL)));
  await timed(quotaFetch(URL));
  expect(sent[3].at).toBeGreaterThanOrEqual(30_000);
});

test('a reset is met with one call, not a full quota', async () => {
  const { fetch, sent } = scripted(() => delay(10).then(() => reply(200, quota(50, 0, 2))));
  const quotaFetch = createFetch({ fetch });
  await timed(times(4, () => quotaFetch(URL)));
  expect(sent.map(({ at }) => Math.floor(at / 1000))).toEqual([0, 2, 4, 6]);
});

test("an old response from the browser's cache is ignored", async () => {
  const cacheable = { 'cache-control': 'private, max-age=600' };
  const stale = {
    ...cacheable,
    ...quota(9, 0, 60),
    date: new Date(Date.now() - 3e5).toUTCString(),
  };
  const live = { ...cacheable, ...quota(9, 8, 60), date: new Date().toUTCString() };
  const quotaFetch = createFetch({
    fetch: scripted((index) => reply(200, index === 1 ? stale : live)).fetch,
  });
  expect((await timed(times(3, () => quotaFetch(URL)))).ms).toBe(0);
  expect(quotaFetch.status().quota.remaining).toBe(8);
});

test.each([
  [10, 256],
  [800, 800],
])('a large quota, %i ms away, is spent about %i calls at a time', async (latency, width) => {
  let flying = 0;
  let most = 0;
  const { fetch } = scripted(async (index) => {
    most = Math.max(most, ++flying);
    await delay(latency);
    flying--;
    return reply(200, quota(100_000, 99_999 - index, 60));
  });
  const quotaFetch = createFetch({ fetch });
  await timed(times(2000, () => quotaFetch(URL)));
  expect(most).toBeGreaterThanOrEqual(width);
  expect(most).toBeLessThan(width * 1.1);
});

test('higher priorities go first', async () => {
  const { fetch, sent } = scripted(() => reply(200, quota(1, 0, 1)));
  const quotaFetch = createFetch({ fetch });
  const priorities = [undefined, 'low', 0, 5, 'high'] as const;
  await timed(times(5, (index) => quotaFetch(`/${index}`, { priority: priorities[index] })));
  expect(sent.map(({ url }) => url)).toEqual(['/0', '/3', '/4', '/2', '/1']);
});

describe('other units', () => {
  const tokens = (left) => ({
    'x-ratelimit-remaining-tokens': left,
    'x-ratelimit-reset-tokens': '9s',
  });

  test('tokens are not counted as requests, but their running out is heeded', async () => {
    const quotaFetch = createFetch({
      fetch: scripted((index) => reply(200, tokens(index < 19 ? 2 : 0))).fetch,
    });
    expect((await timed(times(20, () => quotaFetch(URL)))).ms).toBeLessThan(100);
    expect((await timed(quotaFetch(URL))).ms).toBeGreaterThanOrEqual(9000);
  });

  test('a limit on concurrent requests is filled and not passed', async () => {
    let held = 0;
    let most = 0;
    const { fetch } = scripted(async () => {
      most = Math.max(most, ++held);
      const ratelimit = `"slots";r=${5 - held}`;
      await delay(100);
      held--;
      return reply(200, { ratelimit, 'ratelimit-policy': '"slots";q=5;qu="concurrent-requests"' });
    });
    const quotaFetch = createFetch({ fetch });
    expect((await timed(times(51, () => quotaFetch(URL)))).ms).toBe(1100);
    expect(most).toBe(5);
  });
});

describe('without quota headers', () => {
  test.each([10, 200])(
    '500 calls to an API %i ms away take one more round trip and a short ramp',
    async (latency) => {
      const quotaFetch = createFetch({ fetch: () => delay(latency).then(() => reply()) });
      const { ms } = await timed(times(500, () => quotaFetch(URL)));
      expect(ms).toBeLessThanOrEqual(2 * latency + 250);
    },
  );

  test('a slow first response does not hold the rest for long', async () => {
    const { fetch, sent } = scripted((index) => delay(index ? 10 : 30_000).then(() => reply()));
    const quotaFetch = createFetch({ fetch });
    await timed(times(50, () => quotaFetch(URL)));
    expect(sent[49].at).toBeLessThan(700);
  });

  test.each([429, 503])('bare %i responses slow it to the rate that passes', async (status) => {
    const bucket = tokenBucket({ limit: 40, per: '2s' });
    const { refusals, ratio } = await fire(200, bucket, { dialect: 'bare', status });
    expect(refusals).toBeLessThan(40);
    expect(ratio).toBeLessThan(1.2);
  });

  test('speed returns once the refusals stop', async () => {
    const { fetch, sent } = scripted(() =>
      reply(sent.at(-1).at < 2000 && sent.length % 2 ? 429 : 200),
    );
    const quotaFetch = createFetch({ fetch });
    await timed(times(800, () => quotaFetch(URL)));
    expect(sent.filter(({ at }) => at > 1000 && at < 2000).length).toBeLessThan(20);
    expect(sent.at(-1).at - sent.at(-100).at).toBeLessThan(200);
  });

  test('a quota that is no longer reported is forgotten', async () => {
    const { fetch } = scripted((index) =>
      delay(100).then(() => reply(200, index ? {} : quota(1, 0, 1))),
    );
    const quotaFetch = createFetch({ fetch });
    expect((await timed(times(100, () => quotaFetch(URL)))).ms).toBeLessThan(2000);
    expect(quotaFetch.status().quota).toBeUndefined();
  });
});

describe('it holds back no longer than it must', () => {
  test('after an outage, which spent none of the quota', async () => {
    let isDown = false;
    const { fetch } = scripted(() =>
      isDown ? Promise.reject(new TypeError('down')) : reply(200, quota(10, 9, 3600)),
    );
    const quotaFetch = createFetch({ fetch, retries: 0 });
    await timed(quotaFetch(URL));
    isDown = true;
    for (let call = 0; call < 12; call++) await timed(quotaFetch(URL).catch(() => {}));
    isDown = false;
    expect((await timed(quotaFetch(URL))).value.status).toBe(200);
  });

  test('for a cost that a bucket will soon have earned', async () => {
    const init = { cost: 7, headers: { cost: '7' } };
    const { ms, refusals } = await fire(145, tokenBucket({ limit: 1000, per: '10m' }), {}, 1, init);
    expect([ms < 15_000, refusals]).toEqual([true, 0]);
  });

  test("for another route's limit on concurrent calls", async () => {
    const slot = { ratelimit: '"a";r=0', 'ratelimit-policy': '"a";q=1;qu="concurrent-requests"' };
    const { fetch } = scripted((index) => delay(100).then(() => reply(200, index ? {} : slot)));
    const quotaFetch = createFetch({ fetch });
    await timed(quotaFetch('/report'));
    expect((await timed(times(200, () => quotaFetch('/items')))).ms).toBeLessThan(4000);
  });
});

test('a cheap call does not pass a dear one on its route', async () => {
  const { fetch, sent } = scripted((index) => reply(200, quota(20, index ? 20 : 5, 10)));
  const quotaFetch = createFetch({ fetch });
  await timed(quotaFetch(URL));
  await timed(Promise.all([quotaFetch(`${URL}?dear`, { cost: 10 }), quotaFetch(`${URL}?cheap`)]));
  expect(sent.map(({ url }) => url.split('?')[1])).toEqual([undefined, 'dear', 'cheap']);
});

test("a call at the fleet's limiter keeps to a wait that the server names meanwhile", async () => {
  const { fetch, sent } = scripted((index) =>
    delay(100).then(() => (index === 1 ? reply(429, { 'retry-after': 5 }) : reply())),
  );
  const limiter = { wait: () => delay(500).then(() => ({ allowed: true })) };
  const quotaFetch = createFetch({ fetch, limiter });
  await timed(times(3, () => quotaFetch(URL)));
  expect(sent[2].at - sent[1].at).toBeGreaterThanOrEqual(5100);
});

describe('separate state', () => {
  const exhausting = () => scripted(() => reply(200, quota(1, 0, 60)));

  test('for each origin and credential, which the status does not show', async () => {
    const { fetch, sent } = exhausting();
    const quotaFetch = createFetch({ fetch });
    const calls = [
      () => quotaFetch(URL),
      () => quotaFetch('http://other.test/items'),
      () => quotaFetch(URL, { headers: { Authorization: 'Bearer secret' } }),
      () => quotaFetch(new Request(URL, { headers: { 'X-API-Key': 'secret' } })),
      () => quotaFetch(`${URL}?api_key=secret`),
      () => quotaFetch(`${URL}?page=2`, { headers: { 'Idempotency-Key': 'a' } }),
    ];
    for (const call of calls) await timed(call());
    expect(sent.map(({ at }) => at >= 60_000)).toEqual([false, false, false, false, false, true]);
    expect(JSON.stringify(quotaFetch.status())).not.toContain('secret');
  });

  test('for each bucket', async () => {
    const quotaFetch = createFetch({ fetch: exhausting().fetch, bucket: ({ method }) => method });
    await timed(quotaFetch(URL));
    expect((await timed(quotaFetch(URL, { method: 'POST' }))).ms).toBe(0);
  });

  test.each([60, 3600])('an endpoint exhausted for %i s does not stall another', async (reset) => {
    const { fetch } = scripted((_, url) =>
      reply(200, url === '/search' ? quota(1, 0, reset) : quota(500, 400, 60)),
    );
    const quotaFetch = createFetch({ fetch });
    await timed(quotaFetch('/items/0'));
    await timed(quotaFetch('/search'));
    const held = quotaFetch('/search').catch(() => {});
    expect((await timed(times(30, (index) => quotaFetch(`/items/${index}`)))).ms).toBe(0);
    await timed(held);
  });

  test('a retry keeps its wait when its route moves to a queue of its own', async () => {
    const { fetch, sent } = scripted(async (index, url) => {
      if (url === '/search') return reply(200, quota(9, index ? 0 : 8, 60));
      return index === 1 ? delay(100).then(() => reply(429, { 'retry-after': 20 })) : reply();
    });
    const quotaFetch = createFetch({ fetch });
    await timed(quotaFetch('/search'));
    const refused = quotaFetch('/items/1');
    await timed(quotaFetch('/search'));
    expect((await timed(quotaFetch('/items/2'))).ms).toBe(0);
    await timed(refused);
    expect(sent.at(-1).at).toBeGreaterThanOrEqual(20_100);
  });

  describe('while the call that tries another route goes unanswered', () => {
    async function scouting() {
      const { fetch } = scripted((index) =>
        index ? new Promise(() => {}) : reply(200, quota(1, 0, 3600)),
      );
      const quotaFetch = createFetch({ fetch, maxWait: '10s' });
      await timed(quotaFetch('/search'));
      quotaFetch('/events');
      return quotaFetch;
    }

    test('the calls behind it wait no longer than maxWait', async () => {
      const quotaFetch = await scouting();
      const rejected = vi.fn();
      for (const path of ['/items', '/search']) quotaFetch(path).catch(rejected);
      await vi.advanceTimersByTimeAsync(10_000);
      expect(rejected.mock.calls).toEqual(Array(2).fill([expect.any(RateLimitError)]));
      expect(vi.getTimerCount()).toBe(0);
    });

    test('it counts as in flight', async () => {
      expect((await scouting()).status()).toMatchObject({ queued: 0, inFlight: 1 });
    });
  });

  test('finding out that all routes share the quota costs one 429', async () => {
    const api = simulatedApi(fixedWindow({ limit: 2, per: '1m' }));
    const quotaFetch = createFetch({ fetch: api.fetch });
    await timed(times(8, (index) => quotaFetch(`/${'abcdefgh'[index]}`)));
    expect(api.refusals).toBe(1);
  });

  test('is dropped when idle', async () => {
    const quotaFetch = createFetch({ fetch: async () => reply() });
    await timed(times(100, (index) => quotaFetch(`http://${index}.test/`)));
    vi.advanceTimersByTime(61_000);
    await timed(quotaFetch(URL));
    expect(quotaFetch.status().buckets).toHaveLength(1);
  });
});

test.each([undefined, { size: 100 }])(
  'a fleet shares a limiter whose queue is %j',
  async (queue) => {
    const api = simulatedApi(tokenBucket({ limit: 20, per: '1s', burst: 6 }), { dialect: 'bare' });
    const limiter = createLimiter({
      limits: tokenBucket({ limit: 20, per: '1s', burst: 5 }),
      queue,
    });
    const fleet = [1, 2, 3].map(() => createFetch({ fetch: api.fetch, limiter }));
    const { ms } = await timed(times(105, (index) => fleet[index % 3](URL)));
    expect(api.refusals).toBe(0);
    expect(ms).toBeLessThan(5500);
  },
);

test('subscribers see the quota, the queue and the wait', async () => {
  const { fetch } = scripted((index) => reply(200, quota(2, 1 - (index % 2), 10)));
  const quotaFetch = createFetch({ fetch });
  const listener = vi.fn();
  const unsubscribe = quotaFetch.subscribe(listener);
  expect(listener.mock.calls).toEqual([[{ queued: 0, inFlight: 0, waitMs: 0, buckets: [] }]]);

  const calls = times(4, () => quotaFetch(URL));
  await vi.advanceTimersByTimeAsync(4000);
  expect(listener.mock.lastCall[0]).toMatchObject({ queued: 2, quota: { limit: 2, remaining: 0 } });
  const now = quotaFetch.status();
  expect(now.waitMs).toBe(6000);
  expect(now.buckets).toMatchObject([
    { origin: 'http://api.test', quotas: [{ resetAfterMs: 6000 }] },
  ]);

  unsubscribe();
  listener.mockClear();
  await timed(calls);
  expect(listener).not.toHaveBeenCalled();
});

test('a subscriber that throws at once is not kept, since nothing could remove it', async () => {
  const quotaFetch = createFetch({ fetch: async () => reply() });
  const listener = vi.fn().mockImplementationOnce(() => {
    throw new Error('not ready');
  });
  expect(() => quotaFetch.subscribe(listener)).toThrow('not ready');
  await timed(quotaFetch(URL));
  expect(listener).toHaveBeenCalledTimes(1);
});
