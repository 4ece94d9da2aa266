import { buffer, text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { gateway, perMinute, raw, service } from '../../test/harness';

const from = (chain: string) => ({ headers: { 'x-forwarded-for': chain } });

test('X-Forwarded-For is believed only as far as stated, and is appended to', async () => {
  const { url, seen } = await service();
  const direct = await gateway({ rules: perMinute(1), upstream: url, trustProxy: 0 });
  expect((await direct.call('/', from('192.0.2.1'))).status).toBe(200);
  expect((await direct.call('/', from('192.0.2.2'))).status).toBe(429);
  expect(seen[0]?.headers).toMatchObject({
    host: new URL(direct.url).host,
    'x-forwarded-for': '192.0.2.1, 127.0.0.1',
    'x-forwarded-proto': 'http',
  });

  const balanced = await gateway({ rules: { ...perMinute(1), trustProxy: 1 }, upstream: url });
  expect((await balanced.call('/', from('192.0.2.1'))).status).toBe(200);
  expect((await balanced.call('/', from('192.0.2.2'))).status).toBe(200);
  expect((await balanced.call('/', from('192.0.2.3, 192.0.2.2'))).status).toBe(429);
});

test('hop-by-hop headers stop here, in both directions', async () => {
  const { url, seen } = await service((_request, response) => {
    response.setHeader('Set-Cookie', ['a=1', 'b=2']);
    response.writeHead(200, { Connection: 'close, X-Inner', 'X-Inner': '1' }).end();
  });
  const proxy = await gateway({ rules: perMinute(9), upstream: url });
  const { headers } = await proxy.call('/', {
    headers: { connection: 'keep-alive, X-Hop', 'x-hop': '1', te: 'gzip', 'x-kept': '1' },
  });
  expect(Object.keys(seen[0]?.headers ?? {})).toContain('x-kept');
  expect(Object.keys(seen[0]?.headers ?? {}).join()).not.toMatch(/x-hop|\bte\b/);
  expect(headers).toMatchObject({ connection: 'keep-alive', 'set-cookie': ['a=1', 'b=2'] });
  expect(headers).not.toHaveProperty('x-inner');
});

test('Connection can neither unframe a body nor hide an address', async () => {
  const { url, seen } = await service((incoming, response) => incoming.pipe(response));
  const proxy = await gateway({ rules: perMinute(9), upstream: url, trustProxy: 1 });
  const body = 'GET /uncounted HTTP/1.1\r\nHost: a\r\n\r\n';
  const head =
    'GET / HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.1\r\n' +
    `Connection: close, Content-Length, X-Forwarded-For\r\nContent-Length: ${body.length}\r\n\r\n`;
  expect(await text(raw(proxy.url, head + body))).toContain(body);
  expect(seen.map(({ headers }) => headers['x-forwarded-for'])).toEqual(['192.0.2.1, 127.0.0.1']);
});

test("an upstream's quota headers and the gateway's both survive", async () => {
  const { url } = await service((incoming, response) =>
    response
      .writeHead(200, {
        'X-RateLimit-Limit': 500,
        'X-RateLimit-Remaining': incoming.url?.slice(1),
        RateLimit: '"search";r=3;t=1',
        'RateLimit-Policy': '500;w=1',
        'Access-Control-Expose-Headers': 'X-Total, ratelimit',
      })
      .end(),
  );
  const proxy = await gateway({ rules: perMinute(9), upstream: url });
  const { headers } = await proxy.call('/400', { headers: { origin: 'http://app.test' } });
  expect(headers).toMatchObject({
    'x-ratelimit-limit': '9',
    'x-ratelimit-remaining': '8',
    ratelimit: '"default";r=8;t=60, "search";r=3;t=1',
    'ratelimit-policy': '"default";q=9;w=60',
  });
  expect(headers['access-control-expose-headers']).toBe(
    'X-Total, ratelimit, X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset, ' +
      'RateLimit-Policy, Retry-After, Date',
  );
  expect(headers).not.toHaveProperty('access-control-allow-origin');

  const tighter = (await proxy.call('/2')).headers;
  expect(tighter).toMatchObject({ 'x-ratelimit-limit': '500', 'x-ratelimit-remaining': '2' });
  expect(tighter).not.toHaveProperty('x-ratelimit-reset');
});

test('a Content-Disposition passes byte for byte, and can carry no second request', async () => {
  // The low bytes of these two letters are CR and LF.
  const name = Buffer.from('účetčĊčĊxGET /two HTTP/1.1čĊHost: a').toString('latin1');
  const { url, seen } = await service((_request, { socket }) =>
    socket.end(
      `HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Disposition: ${name}\r\n\r\na`,
      'latin1',
    ),
  );
  const proxy = await gateway({ rules: perMinute(1), upstream: url });
  const head = `POST /one HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 1\r\nContent-Disposition: ${name}\r\n\r\nx`;
  const answer = await buffer(raw(proxy.url, Buffer.from(head, 'latin1')));
  expect(seen.map(({ url, headers }) => [url, headers['content-disposition']])).toEqual([
    ['/one', name],
  ]);
  expect(answer.toString('latin1')).toContain(`: ${name}\r\n`);
});
