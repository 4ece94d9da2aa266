import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { freePort } from '@rl/testkit';
import { describe, expect, test } from 'vitest';
import { gateway, perMinute, raw, service, slots, slowService, until } from '../../test/harness';

describe('bodies', () => {
  test('stream both ways before either has ended', async () => {
    const { url } = await service((incoming, response) => incoming.pipe(response));
    const proxy = await gateway({ rules: perMinute(9), upstream: url });
    const upload = request(proxy.url, { method: 'POST' });
    upload.write('first');
    const [reply] = await once(upload, 'response');
    expect(String((await once(reply, 'data'))[0])).toBe('first');
    upload.end('second');
    expect(await text(reply)).toBe('second');
  });

  test('arrive byte for byte, compressed or not', async () => {
    const { url } = await service((incoming, response) =>
      incoming.pipe(response.setHeader('Content-Encoding', 'gzip')),
    );
    const proxy = await gateway({ rules: perMinute(9), upstream: url });
    const content = randomBytes(4_000_000);
    const reply = await fetch(proxy.url, { method: 'PUT', body: gzipSync(content) });
    const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
    expect(digest(new Uint8Array(await reply.arrayBuffer()))).toBe(digest(content));
  });

  test('an event stream opens at once, outlasts the timeout, and ends with its reader', async () => {
    const upstream = await slowService();
    const proxy = await gateway({ rules: slots(2), upstream: upstream.url, upstreamTimeout: 500 });
    const reader = request(`${proxy.url}/hold`).end();
    const events = await upstream.nextHeld();
    events.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
    const [reply] = await once(reader, 'response');
    expect((await proxy.call('/hold')).status).toBe(504);
    events.write('data: 1\n\n');
    expect(String((await once(reply, 'data'))[0])).toBe('data: 1\n\n');
    reader.destroy();
    await once(events, 'close');
    expect((await proxy.call()).headers['x-ratelimit-remaining']).toBe('1');
  });

  test('a caller who asks first is told to continue only if admitted', async () => {
    const { url } = await service((incoming, response) => incoming.pipe(response));
    const proxy = await gateway({ rules: perMinute(1), upstream: url });
    const head = 'PUT / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 2\r\n';
    const ask = () => raw(proxy.url, `${head}Connection: close\r\n\r\n`);
    const admitted = ask();
    expect(String((await once(admitted, 'data'))[0])).toMatch(/^HTTP\/1.1 100/);
    admitted.write('hi');
    expect(await text(admitted)).toMatch(/^HTTP\/1.1 200.*hi/s);
    expect(await text(ask())).toMatch(/^HTTP\/1.1 429/);
  });

  test('an HTTP/1.0 caller gets no chunks', async () => {
    const { url } = await service((_request, response) => response.write('a') && response.end('b'));
    const proxy = await gateway({ rules: perMinute(1), upstream: url });
    expect(await text(raw(proxy.url, 'GET / HTTP/1.0\r\n\r\n'))).toMatch(/\r\n\r\nab$/);
  });
});

describe('a failing upstream', () => {
  test('gives a 502 that a page can read, and frees the slot', async () => {
    const upstream = `http://127.0.0.1:${await freePort()}`;
    const proxy = await gateway({ rules: slots(1), upstream });
    for (let attempt = 0; attempt < 3; attempt++) {
      const reply = await proxy.call('/', { headers: { origin: 'http://app.test' } });
      expect(reply.status).toBe(502);
      expect(reply.headers['access-control-allow-origin']).toBe('http://app.test');
      expect(reply.body).not.toContain('127.0.0.1');
    }
    expect(await proxy.metrics()).toContain(`failures_total{upstream="${upstream}"} 3`);
  });

  test('that breaks off does not look complete, and frees the slot', async () => {
    const upstream = await slowService();
    const proxy = await gateway({ rules: slots(1), upstream: upstream.url });
    const pending = fetch(`${proxy.url}/hold`);
    const held = await upstream.nextHeld();
    held.write('half');
    const reply = await pending;
    held.destroy();
    await expect(reply.text()).rejects.toThrow();
    expect((await proxy.call()).status).toBe(200);
    expect(await proxy.metrics()).toContain(`failures_total{upstream="${upstream.url}"} 1`);
  });

  test.each([
    'not HTTP\r\n\r\n',
    'HTTP/1.1 099 Odd\r\nContent-Length: 0\r\n\r\n',
    'HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: h2c\r\n\r\n',
  ])('that says %j gives a 502', async (bytes) => {
    const { url } = await service(({ socket }) => socket.write(bytes));
    const proxy = await gateway({ rules: slots(1), upstream: url });
    expect((await proxy.call()).status).toBe(502);
    expect((await proxy.call()).status).toBe(502);
  });
});

describe('a caller who hangs up', () => {
  const get = (path: string) => `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`;

  test('cancels the upstream requests, pipelined ones too', async () => {
    const upstream = await slowService();
    const proxy = await gateway({ rules: perMinute(9), upstream: upstream.url });
    const socket = raw(proxy.url, get('/hold').repeat(2));
    const held = [await upstream.nextHeld(), await upstream.nextHeld()];
    socket.destroy();
    await until(() => expect(held.map(({ destroyed }) => destroyed)).toEqual([true, true]));
    expect(await proxy.metrics()).not.toContain('failures_total{');
  });

  test('keeps a slot until the upstream has finished the work', async () => {
    const upstream = await slowService();
    const proxy = await gateway({ rules: slots(1), upstream: upstream.url });
    const socket = raw(proxy.url, get('/hold'));
    const held = await upstream.nextHeld();
    await once(socket.end().resume(), 'close');
    expect((await proxy.call()).status).toBe(429);
    held.end();
    await until(async () => expect((await proxy.call()).status).toBe(200));
  });

  test('in mid-upload frees the slot', async () => {
    const upstream = await slowService();
    const proxy = await gateway({ rules: slots(1), upstream: upstream.url });
    const socket = raw(proxy.url, 'PUT /hold HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nhalf');
    const held = await upstream.nextHeld();
    socket.destroy();
    await once(held, 'close');
    expect((await proxy.call()).status).toBe(200);
  });
});

describe('closing', () => {
  test('lets an open request finish, and waits for no idle connection', async () => {
    const upstream = await slowService();
    const proxy = await gateway({ rules: slots(9), upstream: upstream.url, drainTimeout: '1h' });
    const silent = raw(proxy.url, '');
    const pending = fetch(`${proxy.url}/hold`);
    const held = await upstream.nextHeld();
    const closed = proxy.close();
    expect(await proxy.health()).toMatchObject({ status: 'draining' });
    await expect(proxy.call()).rejects.toThrow('ECONNREFUSED');
    held.end('done');
    const reply = await pending;
    expect(reply.headers.get('connection')).toBe('close');
    expect(await reply.text()).toBe('done');
    await closed;
    expect(await text(silent)).toBe('');
  });

  test('gives a slow reader the last byte', async () => {
    const size = 12_000_000;
    const { url } = await service((_request, response) => response.end(Buffer.alloc(size)));
    const proxy = await gateway({ rules: slots(9), upstream: url, drainTimeout: '1h' });
    const [reply] = await once(request(proxy.url).end(), 'response');
    const closed = proxy.close();
    let received = 0;
    for await (const chunk of reply) received += await sleep(2, chunk.length);
    await closed;
    expect(received).toBe(size);
  });

  test('cuts what is still open at the timeout', async () => {
    const upstream = await slowService();
    const proxy = await gateway({ rules: slots(9), upstream: upstream.url });
    const cut = expect(proxy.call('/hold')).rejects.toThrow('socket hang up');
    await upstream.nextHeld();
    await proxy.close();
    await cut;
    expect(proxy.logs.at(-1)).toContain('"connectionsCut":1');
  });
});

test('a service that refuses an upload early is heard, though it hangs up', async () => {
  const { url } = await service((_request, { socket }) =>
    socket.write('HTTP/1.1 413 Too Large\r\nContent-Length: 0\r\n\r\n', () => socket.destroy()),
  );
  const proxy = await gateway({ rules: perMinute(100), upstream: url });
  const chunks = `10000\r\n${'x'.repeat(0x10000)}\r\n`.repeat(80);
  for (let upload = 0; upload < 10; upload++) {
    const socket = raw(
      proxy.url,
      `POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n${chunks}`,
    );
    const [answer] = await once(socket, 'data');
    socket.destroy();
    expect(String(answer)).toMatch(/^HTTP\/1.1 413/);
  }
});

test('a caller who stops reading loses their slot', async () => {
  const { url, seen } = await service(({ url }, response) =>
    response.end(url === '/big' ? Buffer.alloc(50e6) : 'ok'),
  );
  const proxy = await gateway({ rules: slots(1), upstream: url, upstreamTimeout: 300 });
  const socket = raw(proxy.url, 'GET /big HTTP/1.1\r\nHost: a\r\n\r\n');
  await until(() => expect(seen).toHaveLength(1));
  await until(async () => expect((await proxy.call()).status).toBe(200));
  socket.destroy();
});
