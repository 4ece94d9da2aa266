import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, scratchFolder, startRedis } from '@rl/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { FIRST_SCREEN } from '../src/api/first-screen';
import { built, callInTurn, type Demo, startDemo, statuses } from './demo';

const exec = (command: string, env: NodeJS.ProcessEnv) =>
  promisify(execFile)(process.execPath, [built(command)], { env });

let demo: Demo;
beforeAll(async () => {
  demo = await startDemo('main');
});
afterAll(() => demo.stop());

async function another(env: NodeJS.ProcessEnv) {
  const started = await startDemo('main', env);
  onTestFinished(started.stop);
  return started;
}

async function expectHundredOf130(demos: Demo[]) {
  const answers = await callInTurn(demos, 'demo-standard', 130);
  expect(answers.map(({ status }) => status)).toEqual(statuses(100, 30));
  for (const { headers } of answers.slice(100)) {
    expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(headers.get('X-RateLimit-Limit')).toBe('100');
    expect(headers.get('X-RateLimit-Remaining')).toBe('0');
    expect(headers.get('RateLimit-Policy')).toContain('q=100;w=60');
  }
}

test('demo-standard gets 100 of 130 calls', () => expectHundredOf130([demo]));

test('two instances on one Redis share those 100', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const env = { REDIS_URL: redis.url };
  await expectHundredOf130(await Promise.all([another(env), another(env)]));
});

test('a Redis that is down at the start leaves the API up and limited', async () => {
  await expectHundredOf130([await another({ REDIS_URL: `redis://127.0.0.1:${await freePort()}` })]);
});

test("demo-mobile's burst holds the app's first screen, and not twice that", async () => {
  const open = () => Promise.all(FIRST_SCREEN.map((path) => demo.call('demo-mobile', path)));
  const first = await open();
  expect(first.map(({ status }) => status)).toEqual(statuses(20, 0));
  expect(first[0].headers.get('X-RateLimit-Limit')).toBe('20');
  expect(first[0].headers.get('RateLimit-Policy')).toContain('q=100;w=60');
  expect((await open()).map(({ status }) => status)).toContain(429);
});

test('checkout holds 50 at once across callers', async () => {
  const answers = await Promise.all(
    Array.from({ length: 80 }, (_, index) =>
      demo.call(
        index % 2 ? 'lab-rush-fetch' : 'lab-rush-client',
        '/api/checkout?productId=1',
        'POST',
      ),
    ),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(80).fill(201));
  expect(Math.max(...answers.map(({ body }) => body.atOnce))).toBe(50);
});

test('an edit to the rules takes effect on the running server, and usage survives it', async () => {
  const folder = await scratchFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, 'rules.yaml');
  const rules = await readFile(new URL('../rules.yaml', import.meta.url), 'utf8');
  await writeFile(file, rules);
  const edited = await another({ RULES: file });
  await callInTurn([edited], 'demo-standard', 5);

  await writeFile(file, rules.replace('sliding-window, limit: 100', 'sliding-window, limit: 5'));
  const next = () => edited.call('demo-standard', '/api/products');
  await expect
    .poll(async () => (await next()).headers.get('X-RateLimit-Limit'), {
      timeout: 10_000,
      interval: 250,
    })
    .toBe('5');
  expect((await next()).status).toBe(429);
});

test('the partner script syncs the catalogue with no 429', async () => {
  const { stdout } = await exec('partner', { PORT: String(demo.port) });
  expect(stdout).toContain('Synced 720 products. Responses with status 429: 0.');
});

test('a bad or busy port ends with one message', async () => {
  await expect(exec('main', { PORT: 'eighty' })).rejects.toMatchObject({
    code: 1,
    stderr: 'PORT is "eighty". Expected a number from 1 to 65535.\n',
  });
  await expect(exec('main', { PORT: String(demo.port) })).rejects.toMatchObject({
    code: 1,
    stderr: `Port ${demo.port} is in use. Set PORT to another.\n`,
  });
});

test("the demo ends when its script's shell does", async () => {
  const port = await freePort();
  const shell = spawn('sh', ['-c', '"$0" "$1"; true', process.execPath, built('main')], {
    env: { PORT: String(port), npm_lifecycle_event: 'demo' },
  });
  await once(shell.stdout, 'data');
  shell.kill('SIGTERM');
  // The demo shares the shell's output, which closes only when both have gone.
  await once(shell, 'close');
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow('fetch failed');
});
