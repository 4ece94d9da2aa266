import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@rl/testkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { published, read, root } from '../test/workspace';
import { companions, testInstalled } from './installed';
import { documented, shell } from './project';

const folder = await scratchFolder();
const project = folder.path;
const tools = join(import.meta.dirname, '..');

beforeAll(async () => {
  await shell(project, 'npm init -y');
  await shell(project, documented('tarballs/*.tgz'), { RL: root });
  await shell(project, `npm install ${companions} @nestjs/common@11 prom-client@15 bun@1.5.0`);
});
afterAll(folder.remove);

describe.each(published)('$name', ({ name, folder, entries }) => {
  const { version } = JSON.parse(read(`${folder}/package.json`));
  const TARBALL = join(root, 'tarballs', `${name.slice(1).replace('/', '-')}-${version}.tgz`);

  test('passes publint and are-the-types-wrong', async () => {
    await shell(tools, 'node_modules/.bin/publint run "$TARBALL" --strict', { TARBALL });
    await shell(tools, 'node_modules/.bin/attw "$TARBALL" --no-definitely-typed', { TARBALL });
  });

  test('holds its build, its README and the licence, and nothing else', async () => {
    const files = await readdir(join(project, 'node_modules', name));
    expect(files.filter((file) => !['node_modules', 'CHANGELOG.md'].includes(file))).toEqual([
      'LICENSE',
      'README.md',
      'dist',
      'package.json',
    ]);
  });

  test.each(entries)('%s has the same names by import and by require', async (ENTRY) => {
    const names = (load) =>
      shell(project, `node -e '${load}.then((it) => console.log(Object.keys(it).sort()))'`, {
        ENTRY,
      });
    const imported = await names('import(process.env.ENTRY)');
    expect(imported).toMatch(/\w/);
    expect(await names('Promise.resolve(require(process.env.ENTRY))')).toBe(imported);
  });
});

describe('installed with npm', () => {
  testInstalled(project);

  test('core, the Hono adapter and the client run on Bun', async () => {
    expect(await shell(project, 'node_modules/.bin/bun bun.mjs')).toBe('ok\n');
  });
});
