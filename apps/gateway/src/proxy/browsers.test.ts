import { launchChromium } from '@rl/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { gateway, perMinute, service } from '../../test/harness';

const asked = { origin: 'http://app.test', 'access-control-request-method': 'PUT' };
const preflight = { method: 'OPTIONS', headers: asked };

test('a page on another origin spends no quota on preflights, and reads the 429', async () => {
  const site = await service();
  const api = await service((_request, response) =>
    response
      .writeHead(200, {
        'Access-Control-Allow-Origin': site.url,
        'Access-Control-Allow-Headers': 'X-API-Key',
        'Access-Control-Allow-Credentials': 'true',
      })
      .end('ok'),
  );
  const proxy = await gateway({ rules: { ...perMinute(2), key: 'ip' }, upstream: api.url });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  const replies = await page.evaluate(async (url) => {
    const all = [];
    for (const path of ['/a', '/b', '/c']) {
      const init = { headers: { 'X-API-Key': 'k' }, credentials: 'include' } as const;
      const { status, headers } = await fetch(url + path, init);
      all.push([status, headers.get('X-RateLimit-Remaining'), headers.has('Retry-After')]);
    }
    return all;
  }, proxy.url);
  expect(replies).toEqual([
    [200, '1', false],
    [200, '0', false],
    [429, '0', true],
  ]);
  expect(api.seen.filter(({ method }) => method === 'OPTIONS')).toHaveLength(3);
});

test('a preflight carries no credentials in, and no content out', async () => {
  const { url, seen } = await service((_request, response) => response.end('the data'));
  const proxy = await gateway({ rules: perMinute(1), upstream: url });
  const headers = { ...asked, 'x-api-key': 'k', cookie: 'a=1', 'x-http-method-override': 'GET' };
  expect(await proxy.call('/', { ...preflight, headers })).toMatchObject({ status: 200, body: '' });
  expect(seen[0]?.headers).toMatchObject(asked);
  expect(Object.keys(seen[0]?.headers ?? {}).join()).not.toMatch(/api-key|cookie|override/);
});

test('what only resembles a preflight is charged', async () => {
  const proxy = await gateway({ rules: perMinute(1), upstream: (await service()).url });
  await proxy.call();
  for (const init of [
    { method: 'OPTIONS', headers: { origin: asked.origin } },
    { method: 'GET', headers: asked },
    { method: 'OPTIONS', headers: { ...asked, 'content-length': '1' }, body: 'x' },
  ]) {
    expect((await proxy.call('/', init)).status).toBe(429);
  }
  expect((await proxy.call('/', preflight)).status).toBe(200);
});

test('a flood of preflights is limited, for its own address only', async () => {
  const { url } = await service();
  const proxy = await gateway({ rules: perMinute(1), upstream: url, trustProxy: 1 });
  const send = async (address: string) => {
    const headers = { ...asked, 'x-forwarded-for': address };
    return (await proxy.call('/', { ...preflight, headers })).status;
  };
  let passed = 0;
  while (passed < 2000 && (await send('192.0.2.1')) === 200) passed++;
  expect(passed).toBeGreaterThan(600);
  expect(passed).toBeLessThan(2000);
  expect(await send('192.0.2.2')).toBe(200);
});

test('corsOrigin says who may read a refusal', async () => {
  const { url } = await service();
  const proxy = await gateway({ rules: perMinute(1), upstream: url, corsOrigin: 'http://A.test/' });
  await proxy.call();
  const allowed = async (origin: string) =>
    (await proxy.call('/', { headers: { origin } })).headers['access-control-allow-origin'];
  expect(await allowed('http://a.test')).toBe('http://a.test');
  expect(await allowed('http://b.test')).toBeUndefined();
});
