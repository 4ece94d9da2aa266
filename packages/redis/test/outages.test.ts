import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { concurrency, createLimiter, fixedWindow, slidingWindow } from '@rl/core';
import { freePort } from '@rl/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { redisStore } from '../src';
import { clientForTest, everyLimit, serverForTest, tally, watchedLimiter } from './support';

/** A server, and a limiter of 10 that has already charged 'key' once. */
async function running(options) {
  const server = await serverForTest();
  const client = clientForTest(server.url);
  await client.ping();
  const watched = watchedLimiter(client, options);
  expect(await tally(watched.limiter, 1)).toEqual({ allowed: 1, degraded: 0 });
  return { server, client, ...watched };
}

test('frozen: the limit holds locally, and no charge lands after the thaw', async () => {
  const { server, limiter, reports, recovery } = await running();
  server.freeze();
  expect(await tally(limiter, 500)).toEqual({ allowed: 10, degraded: 500 });
  // With the breaker open, the answer comes before the event loop has turned.
  const nextTurn = new Promise((resolve) => setImmediate(resolve, 'too late'));
  expect(await Promise.race([limiter.take('honest'), nextTurn])).toMatchObject({ allowed: true });
  server.thaw();
  await recovery();
  expect(await limiter.peek('key')).toMatchObject({ remaining: 9, degraded: false });
  expect(reports).toEqual([expect.stringMatching(/no answer/), 'healthy']);
});

test.each([
  ['allow', { allowed: true, reason: undefined }],
  ['deny', { allowed: false, reason: 'store-failure', retryAfterMs: 1000 }],
])("frozen, with onStoreFailure '%s'", async (onStoreFailure, expected) => {
  const { server, limiter } = await running({ onStoreFailure });
  server.freeze();
  await tally(limiter, 50);
  expect(await limiter.take('key')).toMatchObject({ ...expected, degraded: true });
  expect(await limiter.wait('key')).toMatchObject({ ...expected, degraded: true });
});

test('frozen: other operations answer too, and a block holds locally', async () => {
  const { server, limiter } = await running();
  const decision = await limiter.take('key');
  server.freeze();
  const results = await Promise.all([
    limiter.refund(decision),
    limiter.reset('a'),
    limiter.block('b', '1h'),
  ]);
  expect(results).toEqual([undefined, false, false]);
  expect(await limiter.peek('b')).toMatchObject({ reason: 'blocked', degraded: true });
});

test.each(everyLimit(10))(
  'an outage that starts with a refund ends: $algorithm',
  async (limits) => {
    const { server, limiter, reports, recovery } = await running({ limits });
    const decision = await limiter.take('key');
    server.freeze();
    await limiter.refund(decision);
    server.thaw();
    await recovery();
    expect(reports).toEqual([expect.stringMatching(/no answer/), 'healthy']);
  },
);

test('slots released or granted during an outage are free after it', async () => {
  const limits = concurrency({ limit: 5, lease: '1h' });
  const { server, limiter, recovery } = await running({ limits });
  const held = await limiter.take('key', { cost: 2 });
  server.freeze();
  await limiter.take('key');
  await held.release();
  server.thaw();
  await recovery();
  expect(await limiter.peek('key')).toMatchObject({ remaining: 4, degraded: false });
});

test('killed and restarted empty: it recovers, and live holders count again', async () => {
  const limits = [fixedWindow({ limit: 10, per: '1h' }), concurrency({ limit: 50 })];
  const { server, limiter, reports, recovery } = await running({ limits });
  await server.stop();
  expect(await tally(limiter, 100)).toEqual({ allowed: 10, degraded: 100 });
  await serverForTest({ port: server.port });
  await recovery();
  await expect
    .poll(async () => (await limiter.peek('key')).limits.map(({ remaining }) => remaining))
    .toEqual([10, 49]);
  expect(reports).toHaveLength(2);
});

test('down from the start: it answers, says why on the console, and recovers', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const port = await freePort();
  const store = redisStore(clientForTest(port, '127.0.0.1'));
  const limiter = createLimiter({
    name: 'api',
    limits: fixedWindow({ limit: 10, per: '1h' }),
    store,
  });
  expect(await tally(limiter, 20)).toEqual({ allowed: 10, degraded: 20 });
  await serverForTest({ port });
  await expect
    .poll(() => warn.mock.calls.flat(), { timeout: 30_000 })
    .toEqual([expect.stringMatching(/ECONNREFUSED/), expect.stringMatching(/is back/)]);
});

test('a connection dropped mid-batch charges and refunds once', async () => {
  const server = await serverForTest();
  let dropNextReply = false;
  const proxy = createServer((near) => {
    const far = connect(server.port, '127.0.0.1');
    near
      .on('error', () => {})
      .on('close', () => far.destroy())
      .pipe(far);
    far
      .on('error', () => {})
      .on('data', (reply) => {
        if (dropNextReply) near.destroy();
        else near.write(reply);
        dropNextReply = false;
      });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void proxy.close());
  await once(proxy, 'listening');
  // A long deadline leaves the client's own resend enough time to land, were it able to.
  const client = clientForTest(proxy.address().port, '127.0.0.1');
  const { limiter, recovery } = watchedLimiter(client, {}, { deadline: '10s' });
  const refunded = await limiter.take('other');
  await limiter.take('other', { cost: 4 });

  dropNextReply = true;
  const [counts] = await Promise.all([tally(limiter, 3), limiter.refund(refunded)]);
  expect(counts).toEqual({ allowed: 3, degraded: 3 });
  await recovery();
  expect([(await limiter.peek('key')).remaining, (await limiter.peek('other')).remaining]).toEqual([
    7, 6,
  ]);
});

test('SCRIPT FLUSH is no outage', async () => {
  const { server, limiter, reports } = await running();
  await server.call('script', 'flush');
  expect(await tally(limiter, 2000)).toEqual({ allowed: 9, degraded: 0 });
  expect(reports).toEqual([]);
});

test("another store's burst on the same client is no outage", async () => {
  const { client, limiter, reports } = await running();
  const busy = watchedLimiter(client, { name: 'busy', limits: everyLimit(1e6) }).limiter;
  const counts = await Promise.all([tally(busy, 20_000, String), tally(limiter, 20)]);
  expect([counts[1], reports]).toEqual([{ allowed: 9, degraded: 0 }, []]);
});

test('a blocked event loop is no outage', async () => {
  const { limiter, reports } = await running();
  for (const calls of [5, 5000]) {
    const counts = tally(limiter, calls);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    expect(await counts).toEqual({ allowed: calls === 5 ? 5 : 4, degraded: 0 });
  }
  expect(reports).toEqual([]);
});

test.each([
  ['out of memory', /OOM/, 'config set maxmemory 1', 'config set maxmemory 0'],
  ['a read-only replica', /READONLY/, 'replicaof 127.0.0.1 SPARE_PORT', 'replicaof no one'],
  [
    'an ACL without scripts',
    /NOPERM/,
    'acl setuser default -evalsha',
    'acl setuser default +evalsha',
  ],
  [
    'an ACL without one command',
    /can't run|no permissions/,
    'acl setuser default -rpush',
    'acl setuser default +rpush',
  ],
])('%s is reported once, with its cause', async (_, cause, breakIt, mendIt) => {
  const limits = slidingWindow({ limit: 10, per: '1h' });
  const { server, client, limiter, reports, recovery } = await running({ limits });
  await server.call(...breakIt.replace('SPARE_PORT', await freePort()).split(' '));
  expect(await tally(limiter, 30, () => 'new')).toEqual({ allowed: 10, degraded: 30 });
  // Several probes have to fail before it is mended, and none of them may be taken for recovery.
  const sent = vi.spyOn(client, 'sendCommand');
  await expect.poll(() => sent.mock.calls.length, { timeout: 10_000 }).toBeGreaterThan(2);
  await server.call(...mendIt.split(' '));
  await recovery();
  expect(reports).toEqual([expect.stringMatching(cause), 'healthy']);
  expect(await tally(limiter, 30)).toEqual({ allowed: 9, degraded: 0 });
});

test('a wrong password is named, and not shown', async () => {
  const { port } = await serverForTest({ config: ['requirepass right'] });
  const { limiter, reports } = watchedLimiter(
    clientForTest(port, '127.0.0.1', { password: 'hunter2' }),
  );
  expect(await tally(limiter, 20)).toEqual({ allowed: 10, degraded: 20 });
  expect(reports).toEqual([expect.stringMatching(/^WRONGPASS(?!.*hunter2)/)]);
});

test('a listener that throws costs nobody an answer', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  const { server, store, limiter } = await running();
  store.onHealthChange(() => {
    throw new Error('broken listener');
  });
  server.freeze();
  expect(await tally(limiter, 20)).toEqual({ allowed: 10, degraded: 20 });
  expect(error).toHaveBeenCalledOnce();
});

test('a Sentinel failover keeps the counts', async () => {
  const master = await serverForTest();
  await serverForTest({ config: [`replicaof 127.0.0.1 ${master.port}`] });
  const client = clientForTest(master.url);
  await expect.poll(() => client.info('replication'), { timeout: 30_000 }).toMatch(/state=online/);
  client.disconnect();
  const sentinel = await serverForTest({
    sentinel: true,
    config: [
      `sentinel monitor main 127.0.0.1 ${master.port} 1`,
      'sentinel down-after-milliseconds main 500',
    ],
  });
  await expect
    .poll(async () => String(await sentinel.call('sentinel', 'replicas', 'main')), {
      timeout: 30_000,
    })
    .toMatch(/master-link-status,ok/);
  const viaSentinel = clientForTest({
    sentinels: [{ host: '127.0.0.1', port: sentinel.port }],
    name: 'main',
  });
  await viaSentinel.ping();
  const { limiter, recovery } = watchedLimiter(viaSentinel);
  expect(await tally(limiter, 6)).toEqual({ allowed: 6, degraded: 0 });
  await viaSentinel.wait(1, 10_000);

  await master.stop();
  expect(await tally(limiter, 50)).toEqual({ allowed: 10, degraded: 50 });
  await recovery();
  expect(await tally(limiter, 50)).toEqual({ allowed: 4, degraded: 0 });
});
