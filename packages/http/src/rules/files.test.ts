import { mkdir, readFile, rename, rm, symlink, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { ask, eventually, perMinute, rulesFile, scratch } from '../../test/support';
import { loadRules } from './index';
import { jsonSchema } from './json-schema';

vi.mock('node:fs/promises', { spy: true });

const CLEAN = `key: { header: X-API-Key }
defaultPlan: free
plans:
  free:
    limits:
      - { algorithm: sliding-window, limit: 100, per: 1m }
  pro:
    limits: [{ algorithm: token-bucket, limit: 1000, per: 1m, burst: 50 }]
clients:
  007: pro
routes:
  - { method: POST, path: /search, cost: 5 }
  - { path: /health, exempt: true }
`;

const problemsOf = async (content) => {
  const error = await loadRules(await rulesFile(content)).catch((thrown) => thrown);
  expect(error.name).toBe('RulesError');
  return error.problems.map(({ line, path, message }) => `${line}|${path}|${message}`);
};

describe('reading', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'a BOM and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'CR alone': CLEAN.replaceAll('\n', '\r'),
      'upper case': CLEAN.toUpperCase(),
      'quoted numbers': CLEAN.replace(/: (\d+)\b/g, ': "$1"'),
      'durations in words': CLEAN.replaceAll('1m', '1 minute'),
      'other spellings': CLEAN.replace('defaultPlan', 'default_plan')
        .replace('token-b', 'tokenB')
        .replace('true', 'yes'),
      'document markers and blank lines': `---\n${CLEAN.replaceAll('\n', '  \n\n')}---\n`,
      'anchors and merges': CLEAN.replace('- { algorithm: s', '- &base { algorithm: s').replace(
        'limit: 1000, per: 1m',
        '<<: *base, limit: 1000',
      ),
      JSON: JSON.stringify({ ...parse(CLEAN), clients: { '007': 'pro' } }, null, '\t'),
    }),
  )('%s', async (_, content) => {
    const rules = await loadRules(await rulesFile(content));
    const { headers } = await ask(rules, '/search', { method: 'POST', key: '007' });
    expect(headers).toMatchObject({
      'ratelimit-policy': '"default";q=1000;w=60',
      'x-ratelimit-remaining': '45',
    });
    expect((await ask(rules)).headers['ratelimit-policy']).toBe('"default";q=100;w=60');
    expect((await ask(rules, '/health')).headers).toEqual({});
  });

  const COUNT = 3000;
  const many = Array.from({ length: COUNT }, (_, index) => index);
  const head =
    'key: { header: X-API-Key }\nlimits: &base { algorithm: fixed-window, limit: 1, per: 1m }\n';
  const ownLimit = (index) => ({
    limits: { algorithm: 'fixed-window', limit: index + 2, per: '1m' },
  });
  const asJson = {
    ...parse(head),
    clients: Object.fromEntries(many.map((index) => [`k${index}`, ownLimit(index)])),
  };

  test.each(
    Object.entries({
      YAML: `${head}clients:\n${many.map((index) => `  # note\n  k${index}:\n    limits: { <<: *base, limit: ${index + 2} } # why\n\n`).join('')}routes: []\n`,
      'JSON on one line': JSON.stringify(asJson),
      'indented JSON': JSON.stringify(asJson, null, 2),
    }),
  )('a long list of clients in %s loses none', async (_, content) => {
    const rules = await loadRules(await rulesFile(content));
    const remaining = [];
    for (const index of many)
      remaining.push((await ask(rules, '/', { key: `k${index}` })).remaining);
    expect(remaining).toEqual(many.map((index) => index + 1));
  });

  test('problems deep in a long list have their lines', async () => {
    const lines = many.map((index) => `  k${index}: default`);
    lines[1500] = '  k1500: defualt';
    lines[2500] = '  k7: default';
    expect(await problemsOf(`${head}clients:\n${lines.join('\n')}`)).toEqual([
      '1504|clients[1500]|unknown plan "defualt". Did you mean "default"?',
      '2504||this client is given twice. Remove one',
    ]);
  });

  test('the schema for editors accepts good rules and marks bad ones', () => {
    const isValid = new Ajv({ allowUnionTypes: true }).compile(jsonSchema());
    expect(isValid(parse(CLEAN))).toBe(true);
    expect(isValid({ key: 'ip', limits: perMinute(1) })).toBe(true);
    for (const [good, bad] of [
      ['cost', 'price'],
      ['sliding-window', 'leaky'],
      ['path: /health,', ''],
    ]) {
      expect(isValid(parse(CLEAN.replace(good, bad)))).toBe(false);
    }
  });
});

describe('errors', () => {
  test('list every problem with its line and a likely fix', async () => {
    const broken = `key: { header: X-API-Key }
defaultPlan: fre
plans:
  free:
    limits:
      - { algorithm: sliding-widow, limit: -1, per: 60 }
      - { algorithm: fixed-window, limit: 5, per: 1m, burst: 9 }
    qeue: { size: 1 }
routes:
  - path: search
    cost: 1,000
  - { method: FETCH, exempt: true, cost: 2 }
`;
    expect(await problemsOf(broken)).toEqual(
      [
        /^2\|defaultPlan\|.*Did you mean "free"/,
        /^6\|plans.free.limits\[0\].algorithm\|.*Did you mean "sliding-window"/,
        /^6\|.*limit\|must be a whole number.*"-1"/,
        /^6\|.*per\|60 needs a unit. Write 60s/,
        /^7\|.*burst\|fixed-window has no option "burst"/,
        /^8\|plans.free\|.*Did you mean "queue"/,
        /^10\|routes\[0\].path.*Start with \//,
        /^11\|routes\[0\].cost\|.*plain digits/,
        /^12\|routes\[1\].method.*a method such as GET.*"FETCH"/,
        /^12\|routes\[1\]\|needs "path"/,
        /^12\|routes\[1\]\|is exempt/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test.each([
    ['an empty file', '', /nothing is limited/],
    ['limits left blank', 'limits:\n', /^1\|limits.*needs a value/],
    ['30 days in seconds', CLEAN.replace('per: 1m', 'per: 2592000'), /needs a unit/],
    ['a tab', 'plans:\n\tfree: {}\n', /^2\|.*Use plain spaces/],
    ['a repeated field', `${CLEAN}Routes: []\n`, /"routes" is given twice/],
    ['two documents', `${CLEAN}---\n${CLEAN}`, /^14\|.*second document/],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), /Save it as UTF-8/],
    ['deep nesting', '['.repeat(100_000), /nested more than 32/],
    ['an alias of itself', 'limits: &a [*a]', /no & before/],
    ['no default plan', CLEAN.replace('defaultPlan: free', ''), /"defaultPlan: free"/],
    ['clients without a key', CLEAN.replace(/key:.*/, ''), /known by a key/],
    ['a Next.js parameter', CLEAN.replace('/search', '"/users/[id]"'), /as in \/items\/:id/],
    [
      'a range as a client',
      CLEAN.replace(/key:.*/, 'key: ip').replace('007', '10.0.0.0/8'),
      /one address/,
    ],
    ['a missing space', CLEAN.replace('\n  007: pro', ' { a:pro }'), /space after the colon/],
    [
      'a cost above the slots',
      CLEAN.replace(/\[.*\]/, '{ algorithm: concurrency, limit: 3 }'),
      /^12\|.*3 slots of plan "pro"/,
    ],
    ['a short digest', CLEAN.replace('007', 'sha256:abc'), /^10\|.*64 hex digits/],
  ])('name the cause of %s', async (_, content, pattern) => {
    expect((await problemsOf(content)).join('\n')).toMatch(pattern);
  });

  test.each([
    '  sk_live_51Hx9: gold',
    '  sk_live_51Hx9: { limit: 5 }',
    '  pro: sk_live_51Hx9',
    'sk_live_51Hx9: pro',
    '  - sk_live_51Hx9',
    '  "a" sk_live_51Hx9: [',
    '  sk_live_51Hx9: pro\n  sk_live_51Hx9: pro',
  ])('never show a key: %j', async (line) => {
    expect((await problemsOf(CLEAN.replace('  007: pro', line))).join()).not.toContain('live');
  });

  test.each([
    CLEAN.replace('clients:\n  007', '  sk_live_51Hx9'),
    CLEAN.replace('clients:\n  007: pro', '  sk_live_51Hx9: { plan: pro }'),
    'limits:\n  algorithm: fixed-window\n  limit: 1\n  per: 1m\n    sk_live_51Hx9',
  ])('never show a key that has strayed: %#', async (content) => {
    expect((await problemsOf(content)).join()).not.toContain('live');
  });

  test('name the file, and refuse one over the size limit unread', async () => {
    const file = await rulesFile('limits: 5');
    await expect(loadRules(file)).rejects.toThrow(`${file}:1: limits`);
    await truncate(file, 65 * 2 ** 20);
    await expect(loadRules(file)).rejects.toThrow('64 MiB');
    await expect(loadRules(`${file}.gone`)).rejects.toThrow('no such file');
  });

  test('cover the options too', async () => {
    const rules = { limits: perMinute(1) };
    await expect(loadRules(rules, { wach: true })).rejects.toThrow('Did you mean "watch"');
    await expect(loadRules(rules, { watch: true })).rejects.toThrow('given as an object');
    await expect(loadRules(undefined)).rejects.toThrow("a file's path");
  });
});

describe('watching', () => {
  const version = (limit, algorithm = 'sliding-window') =>
    `limits: { algorithm: ${algorithm}, limit: ${limit}, per: 1h }`;
  const watch = async (file) => {
    const [onReload, onError] = [vi.fn(), vi.fn()];
    const rules = await loadRules(file, { watch: true, onReload, onError });
    onTestFinished(rules.close);
    const reloaded = (times) => eventually(() => expect(onReload).toHaveBeenCalledTimes(times));
    return { rules, reloaded, onError };
  };

  test("follows an edit and an editor's rename, keeping usage unless the algorithm changes", async () => {
    const file = await rulesFile(version(10));
    const { rules, reloaded } = await watch(file);
    expect((await ask(rules)).remaining).toBe(9);
    await writeFile(file, version(20));
    await reloaded(1);
    expect((await ask(rules)).remaining).toBe(18);
    await writeFile(`${file}.swp`, version(20, 'token-bucket'));
    await rename(`${file}.swp`, file);
    await reloaded(2);
    expect((await ask(rules)).remaining).toBe(19);
  });

  test('follows the symlink swap of a Kubernetes volume', async () => {
    const folder = await scratch();
    const publish = async (limit) => {
      await mkdir(join(folder, `..v${limit}`));
      await writeFile(join(folder, `..v${limit}`, 'rules.yaml'), version(limit));
      await symlink(`..v${limit}`, join(folder, '..data_tmp'));
      await rename(join(folder, '..data_tmp'), join(folder, '..data'));
    };
    await publish(10);
    await symlink('..data/rules.yaml', join(folder, 'rules.yaml'));
    const { rules, reloaded } = await watch(join(folder, 'rules.yaml'));
    await publish(30);
    await reloaded(1);
    expect((await ask(rules)).remaining).toBe(29);
  });

  test('tries again after a fault of the system, which it reports once', async () => {
    const file = await rulesFile(version(10));
    const { rules, reloaded, onError } = await watch(file);
    const shortage = Object.assign(new Error('too many open files'), { code: 'EMFILE' });
    vi.mocked(readFile).mockRejectedValueOnce(shortage).mockRejectedValueOnce(shortage);
    await writeFile(file, version(20));
    await reloaded(1);
    expect((await ask(rules)).remaining).toBe(19);
    expect(onError).toHaveBeenCalledOnce();
  });

  test('keeps the last good rules while the file is broken or missing', async () => {
    const file = await rulesFile(version(10));
    const { rules, reloaded, onError } = await watch(file);
    await writeFile(file, version('many'));
    await eventually(() => expect(onError).toHaveBeenCalledTimes(1));
    await rm(file);
    await eventually(() => expect(onError).toHaveBeenCalledTimes(2));
    expect((await ask(rules)).remaining).toBe(9);
    await writeFile(file, version(5));
    await reloaded(1);
    expect((await ask(rules)).remaining).toBe(3);
  });

  test('usage follows a client to another plan', async () => {
    const content = CLEAN.replace(/token-bucket(.*), burst: 50/, 'sliding-window$1');
    const file = await rulesFile(content);
    const rules = await loadRules(file);
    await ask(rules, '/', { key: '007' });
    await writeFile(file, content.replace('007: pro', '007: free'));
    expect(await rules.reload()).toBe(true);
    expect((await ask(rules, '/', { key: '007' })).remaining).toBe(98);
  });
});
