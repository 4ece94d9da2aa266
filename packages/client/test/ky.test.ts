import ky from 'ky';
import { expect, test } from 'vitest';
import { createClient, HTTPError, RateLimitError, TimeoutError } from '../src';
import { quota, reply, scripted, timed, times, useVirtualTime } from './simulation';

useVirtualTime();

const baseUrl = 'http://api.test/';

test.each([
  [{}, {}, 4],
  [{ retries: 1 }, {}, 2],
  [{ retry: 5 }, {}, 6],
  [{ retry: { limit: 5 } }, { retry: 0 }, 1],
  [{ hooks: { afterResponse: [() => {}] } }, {}, 4],
])('only one layer retries: %j, %j', async (options, own, count) => {
  const { fetch, sent } = scripted(() => reply(500));
  const call = createClient({ baseUrl, fetch, ...options }).get('a', own);
  await expect(timed(call)).rejects.toBeInstanceOf(HTTPError);
  expect(sent).toHaveLength(count);
});

test("ky's timeout ignores the queue, which extended instances share, by priority", async () => {
  const { fetch, sent } = scripted(() => reply(200, quota(1, 0, 30)));
  const api = createClient({ baseUrl, fetch });
  const clients = [api, api.extend({ headers: { accept: 'text/csv' } }), api];
  const { ms } = await timed(
    times(3, (priority) => clients[priority](`${priority}`, { priority })),
  );
  expect(ms).toBeGreaterThanOrEqual(60_000);
  expect(sent.map(({ url }) => url.at(-1))).toEqual(['0', '2', '1']);
});

test('the timeout runs from when the call is sent', async () => {
  const fetch = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const { value, ms } = await timed(createClient({ baseUrl, fetch })('a').catch((error) => error));
  expect(value).toBeInstanceOf(TimeoutError);
  expect(ms).toBe(10_000);
});

test('a call that was never sent rejects with a RateLimitError', async () => {
  const api = createClient({
    baseUrl,
    fetch: async () => reply(200, quota(5, 2, 30)),
    maxWait: '5s',
  });
  await timed(api('a'));
  expect(api.status().quota).toMatchObject({ remaining: 2 });
  await expect(timed(api('a', { cost: 3 }))).rejects.toBeInstanceOf(RateLimitError);
});

test('a hook can still force a retry', async () => {
  const { fetch } = scripted((index) => (index ? Response.json({ ok: 1 }) : reply(401)));
  const hooks = { afterResponse: [({ response }) => (response.ok ? undefined : ky.retry())] };
  const call = createClient({ baseUrl, fetch, hooks }).post('a', { json: {} }).json();
  expect((await timed(call)).value).toEqual({ ok: 1 });
});
