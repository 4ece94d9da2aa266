import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient, createFetch } from '../src';
import { serve, serveReluctantly } from './servers';

const form = () => {
  const data = new FormData();
  data.append('file', new Blob(['payload']), 'a.txt');
  return data;
};
const streamed = () => ({ method: 'POST', body: new Blob(['payload']).stream(), duplex: 'half' });

test.each([
  ['a string', () => 'payload'],
  ['bytes', () => Buffer.from('payload')],
  ['a Blob', () => new Blob(['payload'])],
  ['FormData', form],
  ['URLSearchParams', () => new URLSearchParams({ a: 'payload' })],
])('%s is replayed, alone, in a Request and through ky', async (_, body) => {
  const { url, bodies } = await serveReluctantly();
  const init = () => ({ method: 'POST', body: body() });
  expect((await createFetch()(url, init())).status).toBe(200);
  expect((await createFetch()(new Request(url, init()))).status).toBe(200);
  expect((await createClient()(url, init())).status).toBe(200);
  expect(bodies).toEqual(Array(6).fill(expect.stringContaining('payload')));
});

test.each([
  ['alone', (url) => createFetch()(url, streamed())],
  ['in a Request', (url) => createFetch()(new Request(url, streamed()))],
  ['through ky', (url) => createClient({ throwHttpErrors: false })(url, streamed())],
])('a stream is sent once, %s', async (_, send) => {
  const { url, bodies } = await serveReluctantly();
  expect((await send(url)).status).toBe(429);
  expect(bodies).toEqual(['payload']);
});

test('a stream reaches the server before it ends', async () => {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const url = await serve((request, response) => {
    request.once('data', () => writer.close()).on('end', () => response.end('whole'));
  });
  writer.write(Buffer.from('first'));
  const response = await createFetch()(new Request(url, { ...streamed(), body: readable }));
  expect(await response.text()).toBe('whole');
});

test('a URL, headers and a body may be reused while the call waits', async () => {
  const url = new URL(
    await serve((request, response) => {
      response.write(`${request.url} ${request.headers.page} `);
      request.pipe(response);
    }),
  );
  const quotaFetch = createFetch();
  const init = { method: 'POST', headers: { page: '' }, body: new URLSearchParams() };
  const calls = ['1', '2'].map(async (page) => {
    url.search = init.headers.page = page;
    init.body.set('p', page);
    return (await quotaFetch(url, init)).text();
  });
  expect(await Promise.all(calls)).toEqual(['/?1 1 p=1', '/?2 2 p=2']);
});

test('a Request given as the options keeps its method, headers and body', async () => {
  const url = await serve((request, response) => {
    response.write(`${request.method} ${request.headers.page} `);
    request.pipe(response);
  });
  const request = new Request(url, { method: 'POST', headers: { page: '1' }, body: 'payload' });
  expect(await (await createFetch()(url, request)).text()).toBe('POST 1 payload');
});

test('with a timeout set, the signal still aborts a body that has begun', async () => {
  const url = await serve((_, response) => response.write('begun'));
  const controller = new AbortController();
  const response = await createFetch({ timeout: '1m' })(url, { signal: controller.signal });
  controller.abort();
  await expect(response.text()).rejects.toMatchObject({ name: 'AbortError' });
});

test('it can be installed as the global fetch', async () => {
  const { url } = await serveReluctantly();
  vi.stubGlobal('fetch', createFetch());
  onTestFinished(() => void vi.unstubAllGlobals());
  expect((await fetch(url)).status).toBe(200);
});
