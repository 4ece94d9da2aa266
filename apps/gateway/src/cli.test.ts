import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { freePort, type RedisServer, scratchFolder, startRedis } from '@rl/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { call, service, slowService, until } from '../test/harness';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const RULES = `
key: { header: X-API-Key }
limits: { algorithm: sliding-window, limit: 100, per: 1h }
routes:
  - { method: POST, path: /checkout, cost: 5, limits: { algorithm: concurrency, limit: 2 } }
`;

let redis: RedisServer;
let folder: Awaited<ReturnType<typeof scratchFolder>>;
beforeAll(async () => {
  [redis, folder] = await Promise.all([startRedis(), scratchFolder()]);
  await writeFile(join(folder.path, 'rules.yaml'), RULES);
  await writeFile(join(folder.path, 'bad.yaml'), RULES.replace('1h', 'often'));
});
afterAll(() => Promise.all([redis.stop(), folder.remove()]));

const setting = () => ({
  cwd: folder.path,
  env: { RL_RULES: 'rules.yaml', RL_REDIS: redis.url, RL_HOST: '127.0.0.1', RL_PORT: '0' },
});

function run(line: string) {
  return new Promise<{ status: unknown; out: string; err: string }>((resolve) =>
    execFile(process.execPath, [CLI, ...line.split(' ')], setting(), (error, out, err) =>
      resolve({ status: error ? error.code : 0, out, err }),
    ),
  );
}

async function serve(upstream: string) {
  const args = [CLI, '--upstream', upstream, '--redis-deadline', '5s'];
  const child = spawn(process.execPath, args, setting());
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(createInterface(child.stdout), 'line');
  return { child, ...(JSON.parse(line) as { url: string; adminUrl: string }) };
}

const as = (key: string) => ({ headers: { 'x-api-key': key } });

test('two gateways on one Redis admit exactly 100 of 300 calls for one key', async () => {
  const { url, seen } = await service();
  const [first, second] = await Promise.all([serve(url), serve(url)]);
  const replies = await Promise.all(
    Array.from({ length: 300 }, (_, n) => call((n % 2 ? first : second).url, '/', as('shared'))),
  );
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(100);
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(200);
  expect(seen).toHaveLength(100);
  expect(first.adminUrl).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

test('SIGTERM lets an open request finish, and then the process ends cleanly', async () => {
  const upstream = await slowService();
  const { child, url, adminUrl } = await serve(upstream.url);
  const pending = call(url, '/hold');
  const held = await upstream.nextHeld();
  const exited = once(child, 'exit');
  child.kill('SIGTERM');
  await until(async () => expect((await call(adminUrl, '/health')).status).toBe(503));
  held.end('done');
  expect((await pending).body).toBe('done');
  expect(await exited).toEqual([0, null]);
});

test('show, block and reset act on what a running gateway sees', async () => {
  const { url } = await serve((await service()).url);
  const next = () => call(url, '/', as('secret'));
  await next();
  const { out } = await run('show --key secret');
  expect(out).toContain('sliding-window 100 per 1h: 99 of 100 left');
  expect(out).toContain('concurrency 2: 2 of 2 left');
  expect(out).not.toContain('secret');

  expect((await run('block --key secret --for 15m')).status).toBe(0);
  expect((await next()).body).toContain('blocked');
  expect((await run('show --key secret')).out).toContain('blocked for');
  expect((await run('reset --key secret')).status).toBe(0);
  await until(async () => expect((await next()).headers['x-ratelimit-remaining']).toBe('99'));
});

test('block fails where it would not refuse the caller', async () => {
  await writeFile(join(folder.path, 'by-address.yaml'), RULES.replace(/key:.*/, ''));
  await writeFile(join(folder.path, 'unlimited.yaml'), RULES.replace(/limits:.*/, 'limits: []'));
  const block = (file) => run(`block --rules ${file} --key other --for 1m`);
  expect(await Promise.all(['by-address.yaml', 'unlimited.yaml'].map(block))).toMatchObject([
    { status: 1, err: expect.stringContaining('--address') },
    { status: 1, err: expect.stringContaining('other requests still pass') },
  ]);
});

test('on-call commands fail when Redis is down or silent', async () => {
  const down = `--key secret --redis redis://:secret@127.0.0.1:${await freePort()}`;
  redis.freeze();
  onTestFinished(redis.thaw);
  const lines = [`show ${down}`, `reset ${down}`, `block --for 1m ${down}`];
  for (const result of await Promise.all([...lines, 'reset --key a --timeout 100ms'].map(run))) {
    expect(result).toMatchObject({ status: 1, out: '' });
    expect(result.err).toMatch(/^error: Redis did not answer \(.+\n$/);
    expect(result.err).not.toContain('secret');
  }
});

test('check and explain read the rules', async () => {
  const [good, bad, explained] = await Promise.all(
    ['check', 'check bad.yaml', 'explain post /checkout --key secret'].map(run),
  );
  expect(good).toMatchObject({ status: 0, out: 'rules.yaml is valid.\n' });
  expect(bad).toMatchObject({ status: 1, err: expect.stringContaining('bad.yaml:3') });
  expect(explained?.out).toMatch(/Takes 5 from "default"\n {2}sliding-window 100 per 1h/);
  expect(explained?.out).toContain('concurrency 2');
});

test('a mistake ends with one message, which holds no secret', async () => {
  const { url } = await service();
  const { port } = new URL(url);
  const mistakes = {
    [`--upstream ${url} --port ${port}`]: `requests on 127.0.0.1:${port}: the port is in use`,
    [`--upstream ${url} --admin-port ${port}`]: 'health and metrics',
    [`--upstream ${url} --port 80a`]: '--port must be a whole number',
    [`--upstream ${url} --rules bad.yaml`]: 'bad.yaml:3',
    [`--upstream ${url} --rediss=redis://:secret@a`]: 'unknown option',
    [`--upstream ${url} --redis http://:secret@a`]: 'The Redis URL must be',
    'shwo --key secret': "unknown command 'shwo'",
    show: 'either --key or --address',
  };
  for (const [line, message] of Object.entries(mistakes)) {
    const { status, out, err } = await run(line);
    expect({ status, out }).toEqual({ status: 1, out: '' });
    expect(err).toContain(message);
    expect(err).not.toMatch(/secret|\n\s+at /);
  }
});

test('the package loads with require', () => {
  expect(createRequire(import.meta.url)('@rl/gateway').startGateway).toBeTypeOf('function');
});
