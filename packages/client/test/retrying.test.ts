import { getEventListeners } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { createFetch, RateLimitError } from '../src';
import { delay, quota, reply, scripted, timed, times, useVirtualTime } from './simulation';

useVirtualTime();

const URL = 'http://api.test/orders';
const GET = {};
const POST = { method: 'POST' };
const KEYED = { method: 'POST', headers: { 'Idempotency-Key': 'order-1' } };
const offline = () => Promise.reject(new TypeError('Network request timed out'));

describe('what is retried', () => {
  test.each([
    [429, {}, POST, 2],
    [403, quota(9, 0, 2), POST, 2],
    [403, { 'retry-after': 2 }, POST, 2],
    [403, quota(9, 5, 2), GET, 1],
    [503, { 'retry-after': 2 }, POST, 2],
    [503, {}, POST, 1],
    [503, { 'retry-after': 0 }, POST, 1],
    [503, quota(9, 0, 2), POST, 1],
    [503, quota(9, 0, 2), GET, 2],
    [503, {}, GET, 2],
    [500, { 'retry-after': 2 }, POST, 1],
    [502, {}, { method: 'put' }, 2],
    [502, {}, { method: 'PATCH' }, 1],
    [502, {}, KEYED, 2],
    [501, {}, GET, 1],
    [404, {}, GET, 1],
    [202, { 'retry-after': 2 }, GET, 1],
  ])('%i %j to %j is sent %i times', async (status, headers, init, count) => {
    const { fetch, sent } = scripted((index) => (index ? reply() : reply(status, headers)));
    const { value } = await timed(createFetch({ fetch })(URL, init));
    expect([sent.length, value.status]).toEqual([count, count > 1 ? 200 : status]);
  });

  test.each([
    [GET, 4],
    [KEYED, 4],
    [POST, 1],
    [{ method: 'GET', body: 'a request that cannot be made' }, 1],
  ])('after a network error, %j is sent %i times', async (init, count) => {
    const { fetch, sent } = scripted(offline);
    await expect(timed(createFetch({ fetch })(URL, init))).rejects.toThrow('timed out');
    expect(sent).toHaveLength(count);
  });

  test.each([
    [POST, 1],
    [GET, 2],
  ])('a refusal after a redirect: %o is sent %i time(s)', async (init, count) => {
    const refusal = Object.defineProperty(reply(429), 'redirected', { value: true });
    const { fetch, sent } = scripted((index) => (index ? reply() : refusal));
    await timed(createFetch({ fetch })(URL, init));
    expect(sent).toHaveLength(count);
  });

  test('a bare 503 among successes does not repeat an order', async () => {
    const { fetch, sent } = scripted((index) => reply(index ? 503 : 200));
    const quotaFetch = createFetch({ fetch });
    await timed(times(2, () => quotaFetch(URL, POST)));
    expect(sent).toHaveLength(2);
  });
});

describe('waiting', () => {
  test.each([429, 500])('after a %i, no sooner than asked, with jitter', async (status) => {
    const waits = new Set<number>();
    for (let round = 0; round < 10; round++) {
      const { fetch } = scripted((index) =>
        index ? reply() : reply(status, { 'retry-after': 7 }),
      );
      waits.add((await timed(createFetch({ fetch })(URL))).ms);
    }
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(7000);
    expect(Math.max(...waits)).toBeLessThanOrEqual(7700);
    expect(waits.size).toBeGreaterThan(5);
  });

  test('with no time named, the backoff doubles from 250 to 500 ms, up to 30 s', async () => {
    const { fetch, sent } = scripted(() => reply(500));
    await timed(createFetch({ fetch, retries: 9 })(URL));
    expect(sent).toHaveLength(10);
    sent.slice(1).forEach(({ at }, index) => {
      const waitMs = at - sent[index].at;
      expect(waitMs).toBeGreaterThanOrEqual(Math.min(250 * 2 ** index, 30_000));
      expect(waitMs).toBeLessThanOrEqual(Math.min(500 * 2 ** index, 30_000));
    });
  });

  test('Retry-After overrules a later reset', async () => {
    const refusal = { ...quota(100, 0, 600), 'retry-after': 1 };
    const { fetch } = scripted((index) => (index ? reply() : reply(429, refusal)));
    const { value, ms } = await timed(createFetch({ fetch })(URL));
    expect(value.status).toBe(200);
    expect(ms).toBeLessThan(1200);
  });

  test('the last response is returned, readable, when retries run out', async () => {
    const cancel = vi.fn();
    const { fetch } = scripted(
      (index) => new Response(index < 2 ? new ReadableStream({ cancel }) : 'last', { status: 429 }),
    );
    const { value } = await timed(createFetch({ fetch, retries: 2 })(URL));
    expect(await value.text()).toBe('last');
    expect(cancel).toHaveBeenCalledTimes(2);
  });

  test.each([121, 2 ** 31])(
    'a wait of %i s is returned, and rejects unsent calls',
    async (wait) => {
      const { fetch, sent } = scripted(() => reply(429, { 'retry-after': wait }));
      const quotaFetch = createFetch({ fetch });
      const { value, ms } = await timed(times(2, () => quotaFetch(URL).catch((error) => error)));
      expect([value[0].status, value[1].retryAfterMs, sent.length, ms]).toEqual([
        429,
        wait * 1000,
        1,
        0,
      ]);
      expect(value[1]).toBeInstanceOf(RateLimitError);
    },
  );

  test('a call waiting to retry gets its own response if the wait grows too long', async () => {
    const { fetch } = scripted(
      (index) =>
        new Response(
          `${index}`,
          index ? { status: 429, headers: { 'retry-after': '999' } } : { status: 500 },
        ),
    );
    const quotaFetch = createFetch({ fetch });
    const { value } = await timed(times(2, () => quotaFetch(URL)));
    expect(await Promise.all(value.map((response) => response.text()))).toEqual(['0', '1']);
  });

  test('time in the queue counts towards neither maxWait nor the timeout', async () => {
    const { fetch } = scripted(() => delay(50).then(() => reply(200, quota(1, 0, 2))));
    const quotaFetch = createFetch({ fetch, maxWait: '3s', timeout: 100 });
    const { value, ms } = await timed(times(10, () => quotaFetch(URL)));
    expect(value.every((response) => response.ok)).toBe(true);
    expect(ms).toBeGreaterThan(18_000);
  });
});

describe('an outage', () => {
  test.each([() => reply(500), () => reply(503), offline])('is not multiplied', async (answer) => {
    const { fetch, sent } = scripted(answer);
    const quotaFetch = createFetch({ fetch });
    await timed(times(100, () => quotaFetch(URL).catch(() => {})));
    expect(sent.length).toBeLessThanOrEqual(130);
  });

  test('of endless 429s ends the queue within minutes', async () => {
    const { fetch, sent } = scripted(() => reply(429));
    const quotaFetch = createFetch({ fetch });
    const { ms } = await timed(times(1000, () => quotaFetch(URL).catch(() => {})));
    expect(ms).toBeLessThan(240_000);
    expect(sent.length).toBeLessThan(50);
  });
});

describe('abort', () => {
  const limiter = { wait: async () => ({ allowed: false, retryAfterMs: 60_000 }) };

  test.each([
    ['the queue', { fetch: async () => reply(429, { 'retry-after': 60 }) }],
    ['a backoff', { fetch: offline, timeout: 5000 }],
    ['the limiter', { fetch: offline, limiter }],
  ])('ends a wait in %s, and leaves nothing behind', async (_, options) => {
    const quotaFetch = createFetch(options);
    const controller = new AbortController();
    const { signal } = controller;
    const calls = times(5, () => quotaFetch(URL, { signal }).catch((reason) => reason));
    await vi.advanceTimersByTimeAsync(100);
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    controller.abort('enough');
    expect(await calls).toEqual(Array(5).fill('enough'));
    expect([vi.getTimerCount(), getEventListeners(signal, 'abort')]).toEqual([0, []]);
  });

  test('calls that finish leave nothing behind either', async () => {
    const { fetch } = scripted((index) => reply([429, 500][index] ?? 200, quota(1, 0, 1)));
    const quotaFetch = createFetch({ fetch, timeout: '1m' });
    const { signal } = new AbortController();
    await timed(times(5, () => quotaFetch(URL, { signal })));
    expect([vi.getTimerCount(), getEventListeners(signal, 'abort')]).toEqual([0, []]);
  });

  test("a waiting retry rejects even if the reason is another call's RateLimitError", async () => {
    const quotaFetch = createFetch({ fetch: async () => reply(429, { 'retry-after': 60 }) });
    const controller = new AbortController();
    const call = quotaFetch(URL, { signal: controller.signal });
    await vi.advanceTimersByTimeAsync(100);
    const reason = new RateLimitError(1000);
    controller.abort(reason);
    await expect(call).rejects.toBe(reason);
  });

  test('a call aborted beforehand is not sent', async () => {
    const { fetch, sent } = scripted(() => reply());
    const request = new Request(URL, { signal: AbortSignal.abort() });
    await expect(createFetch({ fetch })(request)).rejects.toMatchObject({ name: 'AbortError' });
    expect(sent).toEqual([]);
  });
});

describe('bad input', () => {
  test.each([
    [{ retry: 3 }, 'Invalid option "retry": expected retries, '],
    [{ retries: -1 }, 'Invalid retries -1'],
    [{ maxWait: '2 fortnights' }, 'Invalid maxWait "2 fortnights": expected milliseconds'],
    [{ bucket: 'search' }, 'Invalid bucket "search": expected a function'],
    [{ limiter: {} }, 'Invalid limiter.wait'],
  ])('%j', (options, message) => expect(() => createFetch(options)).toThrow(message));

  test.each([{ cost: '2' }, { cost: Infinity }, { priority: 'urgent' }])('%j', async (init) => {
    await expect(createFetch({ fetch: offline })(URL, init)).rejects.toThrow(/^Invalid/);
  });
});
