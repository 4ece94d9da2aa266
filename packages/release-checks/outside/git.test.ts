import { pathToFileURL } from 'node:url';
import { scratchFolder } from '@rl/testkit';
import { afterAll, beforeAll, describe } from 'vitest';
import { root } from '../test/workspace';
import { companions, testInstalled } from './installed';
import { documented, shell } from './project';

const folder = await scratchFolder();

// Only what is committed gets installed.
beforeAll(async () => {
  await shell(folder.path, 'npm init -y');
  const commands = [documented('git ls-remote'), documented('apps/gateway')].join('\n');
  await shell(folder.path, commands, { REPO: pathToFileURL(root).href });
  await shell(folder.path, `npx -y pnpm@10 add ${companions}`);
});
afterAll(folder.remove);

describe('installed from a git URL', () => testInstalled(folder.path));
