import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { freePort, launchChromium } from '@rl/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { figures, openPage, play } from './browser';
import { built, type Demo, startDemo } from './demo';

let cluster: Demo;
beforeAll(async () => {
  cluster = await startDemo('cluster');
});
afterAll(() => cluster.stop());

test('nginx and two gateways admit exactly 100 of 300 calls at once', async () => {
  const answers = await Promise.all(
    Array.from({ length: 300 }, () => cluster.call('demo-standard', '/api/products')),
  );
  const count = (status: number) => answers.filter((answer) => answer.status === status).length;
  expect([count(200), count(429)]).toEqual([100, 200]);
});

test.each([
  ['no origin', {}],
  ['another site', { Origin: 'http://elsewhere.test' }],
  ['a sandboxed frame', { Origin: 'null' }],
  ['another port of this machine', { Origin: 'http://127.0.0.1:1' }],
  ['a name rebound to this machine', { Host: 'rebound.test', Origin: 'http://rebound.test' }],
])('the controls refuse %s', async (_, headers) => {
  for (const control of ['redis', 'lab/burst']) {
    // Unlike fetch, node:http lets a test set Host.
    const sent = request(`${cluster.url}/demo/${control}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
    });
    const [response] = await once(sent.end('{"running":false}'), 'response');
    expect(response.resume().statusCode).toBe(403);
  }
  expect((await cluster.call('', '/demo/state')).body.redisRunning).toBe(true);
});

test('the page stops and starts Redis, and the API stays up and limited', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await openPage(browser, cluster.url);

  await page.getByRole('button', { name: 'Stop Redis' }).click();
  await page.getByText('Redis is down').waitFor();
  await page.getByRole('button', { name: 'Add Daily Lamp' }).click();
  await page.getByText('1 × $48').waitFor();
  await page.getByRole('button', { name: 'Start Redis' }).click();
  await page.getByText('Redis is up').waitFor();

  await Promise.all([play(page, 'Redis goes down'), page.getByText('Redis is down').waitFor()]);
  expect(await figures(page, 'Shopper')).toMatchObject({ Admitted: 72, Refused: 0 });
  expect((await figures(page, 'Abuser')).Refused).toBeGreaterThan(0);
});

test.each([
  ['Ctrl-C', (pid: number) => process.kill(-pid, 'SIGINT')],
  ['SIGTERM', (pid: number) => process.kill(pid, 'SIGTERM')],
])('%s leaves no process behind', async (_, signal) => {
  // In a process group of its own, which a negative id then names.
  const leader = spawn(process.execPath, [built('cluster')], {
    detached: true,
    env: { ...process.env, PORT: String(await freePort()) },
  });
  onTestFinished(() => void leader.kill());
  const pid = Number(leader.pid);
  expect(String(await once(leader.stdout, 'data'))).toContain('behind nginx and two gateways');

  signal(pid);
  expect(await once(leader, 'exit')).toEqual([0, null]);
  expect(() => process.kill(-pid, 0)).toThrow('ESRCH');
});
