import { execFileSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle, PACKAGE_FOLDER } from './bundle';

test('createFetch alone leaves ky out, and stays within the size that the manual gives', async () => {
  const code = await bundle('createFetch');
  expect(code).not.toContain('KyError');
  expect(gzipSync(code).length).toBeLessThanOrEqual(8_600);
});

test('the CommonJS build runs, and shares its errors with the ESM build', () => {
  const script = `
    const cjs = require('@rl/client');
    const fetch = async () => Response.json('done');
    Promise.all([import('@rl/client'), cjs.createClient({ fetch })('http://api.test').json()])
      .then(([esm, body]) => console.log(body, new cjs.RateLimitError(1) instanceof esm.RateLimitError));`;
  const output = execFileSync(process.execPath, ['-e', script], { cwd: PACKAGE_FOLDER });
  expect(stripVTControlCharacters(`${output}`)).toBe('done true\n');
});
