import { once } from 'node:events';
import { freePort } from '@rl/testkit';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { gateway, perMinute, raw, service, slots, slowService, until } from '../../test/harness';

async function echoService() {
  const { server, url } = await service();
  const sockets = new WebSocketServer({ server, path: '/live' });
  sockets.on('connection', (socket) => socket.on('message', (data) => socket.send(data)));
  return { url, clients: sockets.clients };
}

async function open(url: string) {
  const socket = new WebSocket(`${url}/live`);
  await once(socket, 'open');
  return socket;
}

test('a WebSocket is limited, passed on, and holds its slot until either side leaves', async () => {
  const { url, clients } = await echoService();
  const proxy = await gateway({ rules: slots(1), upstream: url });
  const first = await open(proxy.url);
  first.send('hello');
  expect(String((await once(first, 'message'))[0])).toBe('hello');
  await expect(open(proxy.url)).rejects.toThrow('429');
  expect(clients.size).toBe(1);

  first.terminate();
  await until(() => expect(clients.size).toBe(0));
  const second = await until(() => open(proxy.url));
  for (const client of clients) client.terminate();
  await once(second, 'close');
  const third = await until(() => open(proxy.url));
  await Promise.all([once(third, 'close'), proxy.close()]);
  await until(() => expect(clients.size).toBe(0));
});

test("a handshake that fails gets the upstream's answer or the gateway's", async () => {
  const silent = await service();
  silent.server.on('upgrade', (_request, socket) => socket.resume().on('end', () => socket.end()));
  const proxy = await gateway({
    rules: slots(1),
    upstreamTimeout: 500,
    upstream: [
      `/dead=http://127.0.0.1:${await freePort()}`,
      `/silent=${silent.url}`,
      `/wrong=${(await echoService()).url}`,
    ],
  });
  for (const [path, status] of Object.entries({ dead: 502, silent: 504, wrong: 400, none: 404 })) {
    await until(() => expect(open(`${proxy.url}/${path}`)).rejects.toThrow(`${status}`));
  }
});

test('an offer of h2c is served, and charged, as a plain request', async () => {
  const { url, seen } = await service((incoming, response) => incoming.pipe(response));
  const proxy = await gateway({ rules: perMinute(1), upstream: url });
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'A' };
  const offer = () => proxy.call('/', { method: 'POST', headers, body: 'content' });
  expect(await offer()).toMatchObject({ status: 200, body: 'content' });
  expect(Object.keys(seen[0]?.headers ?? {}).join()).not.toMatch(/upgrade|http2/);
  expect((await offer()).status).toBe(429);
});

test('an upgrade pipelined behind an open request ends only its own connection', async () => {
  const proxy = await gateway({ rules: perMinute(1), upstream: (await slowService()).url });
  const upgrade = 'GET / HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n';
  await once(raw(proxy.url, `GET /hold HTTP/1.1\r\nHost: a\r\n\r\n${upgrade}`).resume(), 'close');
  expect((await proxy.call()).status).toBe(429);
});

test('a handshake keeps its slot while it is worked on, though the caller closes their half', async () => {
  const { url, nextHeld } = await slowService();
  const proxy = await gateway({ rules: slots(1), upstream: url });
  const socket = raw(
    proxy.url,
    'GET /hold HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n',
  );
  const held = await nextHeld();
  await once(socket.resume().end(), 'finish');
  expect((await proxy.call()).status).toBe(429);
  held.end();
  await until(async () => expect((await proxy.call()).status).toBe(200));
});
