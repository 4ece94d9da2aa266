import { once } from 'node:events';
import { cp, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { freePort, type RedisServer, startListener, startRedis } from '@rl/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { read, root } from '../test/workspace';
import { shell } from './project';

const versions: Record<string, string> = {
  ...JSON.parse(read('package.json')).devDependencies,
  ...JSON.parse(read('packages/release-checks/package.json')).devDependencies,
};

/** What the programs need beside rl, as arguments for a package manager. */
export const companions: string = ['express', 'ioredis', 'hono', '@types/express', '@types/node']
  .map((name) => `'${name}@${versions[name]}'`)
  .join(' ');

/** Declares the tests that a project must pass, however the packages got into it. */
export function testInstalled(project: string): void {
  let redis: RedisServer;

  beforeAll(async () => {
    redis = await startRedis();
    const programs = join(import.meta.dirname, 'programs');
    await cp(programs, project, { recursive: true });
    for (const name of ['limited.mts', 'limited.cts']) {
      await cp(join(programs, 'limited.ts'), join(project, name));
    }
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    await shell(project, 'node "$TSC" --strict --module nodenext --skipLibCheck *.mts *.cts', {
      TSC: tsc,
    });
  });
  afterAll(() => redis?.stop());

  test.each([
    ['a limited server and a paced client run in ESM', 'limited.mjs'],
    ['a limited server and a paced client run in CommonJS', 'limited.cjs'],
    ['one program mixes import and require', 'mixed.mjs'],
  ])('%s', async (_, program) => {
    expect(await shell(project, `node ${program}`, { REDIS_URL: redis.url })).toBe('ok\n');
  });

  test("the gateway's command limits a service", async () => {
    const service = createServer((_, response) => response.end('ok')).listen(0, '127.0.0.1');
    onTestFinished(() => void service.close());
    await once(service, 'listening');
    const upstream = `http://127.0.0.1:${(service.address() as AddressInfo).port}`;
    const rules = join(project, 'rules.yaml');
    await writeFile(
      rules,
      'key: { header: X-API-Key }\nlimits: { algorithm: sliding-window, limit: 2, per: 1h }',
    );
    const port = await freePort();
    const gateway = await startListener(
      join(project, 'node_modules/.bin/rl-gateway'),
      ['--rules', rules, '--upstream', upstream, '--host', '127.0.0.1', '--port', `${port}`],
      { port },
    );
    onTestFinished(() => gateway.stop());
    for (const status of [200, 200, 429]) {
      expect((await fetch(`http://127.0.0.1:${port}`)).status).toBe(status);
    }
  });
}
