import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { published, root } from './workspace';

async function bundle(contents, platform = 'node') {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    alias: { '@rl/gateway': join(root, 'apps/gateway/dist/index.js') },
    platform,
    bundle: true,
    external: ['class-validator', 'class-transformer'], // optional parts of NestJS
    format: 'esm',
    minify: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const dependencies = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => file.match(/.*node_modules\/([^/]+)/)?.[1] ?? []);
  return { bytes: outputFiles[0].contents.length, dependencies: [...new Set(dependencies)] };
}

test.each(published.flatMap(({ entries }) => entries))(
  'an unused import of %s adds nothing',
  async (entry) => {
    expect((await bundle(`import * as unused from '${entry}'`)).bytes).toBe(0);
  },
);

test.each([
  ['parseDuration', '@rl/core'],
  ['tokenBucket', '@rl/core'],
  ['parseRateLimit', '@rl/client'],
])('%s alone is under a quarter of %s', async (name, entry) => {
  const part = await bundle(`export { ${name} } from '${entry}'`);
  const whole = await bundle(`export * from '${entry}'`);
  expect(part.bytes).toBeLessThan(whole.bytes / 4);
});

test.each([
  ['createLimiter', '@rl/core', []],
  ['rateLimit', '@rl/http/fetch', ['ipaddr.js']],
  ['rateLimit', '@rl/http/hono', ['ipaddr.js']],
  ['parseRateLimit', '@rl/client', []],
  ['createFetch', '@rl/client', []],
])('%s of %s bundles for browsers, with only %j', async (name, entry, expected) => {
  const { dependencies } = await bundle(`export { ${name} } from '${entry}'`, 'browser');
  expect(dependencies.sort()).toEqual(expected);
});
