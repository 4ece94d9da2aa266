import { expect, test } from 'vitest';
import { gateway, key, perMinute, service } from '../../test/harness';

const named = async (name: string) =>
  (await service(({ url }, response) => response.end(`${name} ${url}`))).url;

test('the longest prefix wins, and a path that could leave it is refused', async () => {
  const upstream = [
    await named('web'),
    `/orders=${await named('orders')},/orders/admin/*=${await named('admin')}`,
  ];
  const proxy = await gateway({ rules: perMinute(99), upstream });
  for (const [path, name] of Object.entries({
    '/orders': 'orders',
    '/ORDERS/1?next=/../a%2Fb': 'orders',
    '/orders/a%2Fb//c;d': 'orders',
    '/orders/admin/1': 'admin',
    '/ordersx': 'web',
    '/%zz/..a': 'web',
  })) {
    expect((await proxy.call(path)).body).toBe(`${name} ${path}`);
  }
  expect((await proxy.call('http://other.test/orders?a')).body).toBe('orders /orders?a');
  for (const path of [
    '/orders/../x',
    '/x/%2e%2E/orders',
    '/orders/..;/x',
    '/orders/..%2fx',
    '/orders/..\\x',
    '/orders%2Fadmin',
    '/orders//admin',
    '/%6frders',
    '/orders;a/x',
    '//x/orders',
    '/x#/../orders',
    '*',
  ]) {
    expect([path, (await proxy.call(path)).status]).toEqual([path, 400]);
  }
});

test('each service has its own limit, and a path with no service is not charged', async () => {
  const { limits } = perMinute(1);
  const proxy = await gateway({
    rules: { ...perMinute(2), routes: [{ path: '/a/*', limits }] },
    upstream: [`/a=${await named('a')}`, `/b=${await named('b')}`],
  });
  const statuses = [];
  for (const path of ['/c', '/a', '/A/1', '/b', '/b'])
    statuses.push((await proxy.call(path)).status);
  expect(statuses).toEqual([404, 200, 429, 200, 429]);
});

test('no spelling of a path gets past its rule', async () => {
  const { url, seen } = await service();
  const { limits } = perMinute(1);
  const routes = [
    { path: '/health/*', exempt: true },
    { path: '/login', limits },
  ];
  const proxy = await gateway({ rules: { key, routes }, upstream: url });
  for (const path of ['/login', '/health/../login', '/health#/../login', 'http://a.test/login']) {
    await proxy.call(path);
  }
  expect(seen).toHaveLength(1);
});
