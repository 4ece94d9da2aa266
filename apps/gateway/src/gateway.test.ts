import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, scratchFolder, startCluster, startRedis } from '@rl/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { gateway, perMinute, service, slots, slowService, until } from '../test/harness';

const keyed = { headers: { 'x-api-key': 'secret-key' } };
const redisDeadline = '5s';

async function redisServer(options?: Parameters<typeof startRedis>[0]) {
  const server = await startRedis(options);
  onTestFinished(server.stop);
  return server;
}

async function expectOneCount(redis: string) {
  const options = { rules: perMinute(1), upstream: (await service()).url, redis, redisDeadline };
  const [first, second] = await Promise.all([gateway(options), gateway(options)]);
  expect((await first.call('/', keyed)).status).toBe(200);
  expect((await second.call('/', keyed)).status).toBe(429);
}

test('shares counts through Sentinel', async () => {
  const { port } = await redisServer();
  const config = [`sentinel monitor main 127.0.0.1 ${port} 1`];
  const sentinel = await redisServer({ sentinel: true, config });
  await expectOneCount(`redis+sentinel://127.0.0.1:${sentinel.port}/main/2`);
});

test('shares counts through a Cluster', async () => {
  const cluster = await startCluster(2);
  onTestFinished(cluster.stop);
  await expectOneCount(
    `redis+cluster://${cluster.nodes.map(({ host, port }) => `${host}:${port}`)}`,
  );
});

test('takes a password with or without escapes', async () => {
  const { port } = await redisServer({ config: ['requirepass "p@ss/w:#rd"'] });
  await expectOneCount(`redis://:p@ss/w:#rd@127.0.0.1:${port}/1`);
  await expectOneCount(`redis://default:p%40ss%2Fw%3A%23rd@127.0.0.1:${port}/2`);
});

test('notices that Redis has died, with no request to tell it', async () => {
  const server = await redisServer();
  const proxy = await gateway({
    rules: perMinute(1),
    upstream: (await service()).url,
    redis: server.url,
  });
  await proxy.call();
  await server.stop();
  await until(async () => expect(await proxy.health()).toMatchObject({ status: 'degraded' }));
});

test('starts with Redis down, limits from memory, and finds Redis when it comes', async () => {
  const port = await freePort();
  const upstream = (await service()).url;
  const proxy = await gateway({
    rules: perMinute(1),
    upstream,
    redis: `redis://127.0.0.1:${port}`,
  });
  await until(async () => expect(await proxy.health()).toMatchObject({ status: 'degraded' }));
  expect((await proxy.call()).status).toBe(200);
  expect((await proxy.call()).status).toBe(429);
  expect(await proxy.metrics()).toContain('rl_gateway_store_up 0');
  expect(proxy.logs.join()).toContain('ECONNREFUSED');
  await redisServer({ port });
  await until(async () =>
    expect(await proxy.health()).toMatchObject({ status: 'ok', store: 'up' }),
  );
});

test('logs and metrics hold no key and no password', async () => {
  const { port } = await redisServer({ config: ['requirepass right'] });
  const proxy = await gateway({
    rules: perMinute(1),
    upstream: `http://127.0.0.1:${await freePort()}`,
    redis: `redis://:secret-password@127.0.0.1:${port}`,
  });
  expect((await proxy.call('/?key=secret-key', keyed)).status).toBe(502);
  expect((await proxy.call('/secret-key', keyed)).status).toBe(429);
  const output = proxy.logs.join() + (await proxy.metrics());
  expect(output).toContain('WRONGPASS');
  expect(output).toMatch(/rl_decisions_total\{.*outcome="refused"\} 1/);
  expect(output).not.toContain('secret');
});

test('a gateway that closes leaves no slot held in Redis', async () => {
  const upstream = await slowService();
  const { url: redis } = await redisServer();
  const options = { rules: slots(1), upstream: upstream.url, redis, redisDeadline };
  const first = await gateway(options);
  const cut = first.call('/hold').catch(() => {});
  await upstream.nextHeld();
  await Promise.all([first.close(), cut]);
  expect((await (await gateway(options)).call()).status).toBe(200);
});

test('follows the rules file, and keeps the last rules while it is broken', async () => {
  const folder = await scratchFolder();
  onTestFinished(folder.remove);
  const rules = join(folder.path, 'rules.json');
  await writeFile(rules, JSON.stringify(perMinute(50)));
  const proxy = await gateway({ rules, upstream: (await service()).url });
  const limit = async () => (await proxy.call()).headers['x-ratelimit-limit'];
  await writeFile(rules, '{');
  await until(async () => expect(await proxy.health()).toMatchObject({ rules: 'stale' }));
  expect(await limit()).toBe('50');
  await writeFile(rules, JSON.stringify(perMinute(70)));
  await until(async () => expect(await proxy.health()).toMatchObject({ rules: 'current' }));
  expect(await limit()).toBe('70');
});

test.each([
  [{ prot: 1 }, 'Did you mean "port"?'],
  [{ upstream: [] }, 'An upstream is needed'],
  [{ upstream: 'localhost:4000' }, 'but got "localhost:4000"'],
  [{ upstream: 'http://127.0.0.1:1/v1' }, 'with no path'],
  [{ upstream: 'http://me:secret@127.0.0.1:1' }, 'but got "http://***@127.0.0.1:1"'],
  [{ upstream: '/a/:id=http://127.0.0.1:1' }, 'a plain path'],
  [{ upstream: 'http://127.0.0.1:1,/=http://127.0.0.1:2' }, 'Two upstreams serve /'],
  [{ drainTimeout: '30d' }, 'at most 24d'],
  [{ redis: '' }, 'The Redis URL must be'],
  [{ redis: 'redis+sentinel://127.0.0.1:1' }, 'The Redis URL must be'],
])('refuses %j', async (options, message) => {
  const valid = { rules: perMinute(1), upstream: 'http://127.0.0.1:1' };
  await expect(gateway({ ...valid, ...options })).rejects.toThrow(message);
});
