import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createContext, runInContext } from 'node:vm';
import { AbortController, AbortSignal } from 'abort-controller/dist/abort-controller.js';
import { beforeAll, expect, test, vi } from 'vitest';
import { bundle } from './bundle';
import { timed, useVirtualTime } from './simulation';

// React Native's fetch classes and signals are these two polyfills. The context has nothing else:
// no streams, URL or DOMException, and no `any`, `timeout`, `throwIfAborted` or `reason` on signals.
const fetchPolyfill = readFileSync(createRequire(import.meta.url).resolve('whatwg-fetch'), 'utf8');
let client: string;
beforeAll(async () => {
  client = await bundle('createFetch, createClient', { format: 'iife', globalName: 'rl' });
});
useVirtualTime();

function device() {
  const context = createContext({
    ...{ AbortController, AbortSignal, URLSearchParams, FormData, TextEncoder },
    ...{ setTimeout, clearTimeout, queueMicrotask, performance },
  });
  runInContext(`${fetchPolyfill}; ${client}; class URL {}`, context);
  const sent: string[] = [];
  const answering =
    (...statuses) =>
    async (input, init) => {
      const status = statuses[sent.length] ?? 200;
      sent.push(await new context.Request(input, init).text());
      if (!status) throw runInContext('new TypeError("Network request failed")', context);
      const headers = status === 429 ? { 'retry-after': '5' } : {};
      return new context.Response('{"ok":true}', { status, headers });
    };
  return { ...context.rl, Request: context.Request, Response: context.Response, answering, sent };
}

const URL = 'http://api.test/orders';

test('a Request is replayed after a refusal, a failure and a network error', async () => {
  const { createFetch, Request, answering, sent } = device();
  const quotaFetch = createFetch({ fetch: answering(429, 500, 0), timeout: '5s' });
  const { signal } = new AbortController();
  const { value } = await timed(quotaFetch(new Request(URL, { method: 'PUT', body: 'a', signal })));
  expect([value.status, sent]).toEqual([200, ['a', 'a', 'a', 'a']]);
});

test.each([
  [URL, 9],
  [`${URL}/17`, 1],
])(
  'an order refused at %s is sent %i time(s), with no `redirected` to go by',
  async (url, count) => {
    const { createFetch, Response } = device();
    const fetch = vi.fn(async () => new Response('', { status: 429, url }));
    await timed(createFetch({ fetch })(URL, { method: 'POST' }));
    expect(fetch).toHaveBeenCalledTimes(count);
  },
);

test('createClient sends and reads JSON', async () => {
  const { createClient, answering, sent } = device();
  const call = createClient({ fetch: answering(429) }).post(URL, { json: [1] });
  expect((await timed(call.json())).value).toEqual({ ok: true });
  expect(sent).toEqual(['[1]', '[1]']);
});

test.each([429, 500])('the wait after a %i can be aborted', async (status) => {
  const { createFetch, answering } = device();
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 100);
  const call = createFetch({ fetch: answering(status) })(URL, { signal: controller.signal });
  const { value, ms } = await timed(call.catch((error) => error.name));
  expect([value, ms]).toEqual(['AbortError', 100]);
});

test("a wait in the limiter's queue ends with an AbortError, though the signal has no reason", async () => {
  const { createFetch, answering } = device();
  const wait = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const controller = new AbortController();
  const call = createFetch({ fetch: answering(), limiter: { wait } })(URL, {
    signal: controller.signal,
  });
  controller.abort();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

test('a timeout is told from an abort', async () => {
  const fetch = (_, { signal }) =>
    new Promise((_, reject) =>
      signal.addEventListener('abort', () => reject(new Error('Aborted'))),
    );
  const call = device().createFetch({ fetch, timeout: 300 })(URL);
  await expect(timed(call)).rejects.toMatchObject({ name: 'TimeoutError' });
});
