import { afterEach, describe, expect, test, vi } from 'vitest';
import { parseRateLimit } from './parse';

const NOW = Date.UTC(2031, 2, 5, 8, 30, 0);
const read = (lines: string) =>
  parseRateLimit([
    ['Date', 'Wed, 05 Mar 2031 08:30:00 GMT'],
    ...lines.split(' | ').map((line) => line.split(/: (.*)/, 2) as [string, string]),
  ]);

afterEach(() => vi.unstubAllEnvs());

describe('quotas', () => {
  test.each([
    ['X-RateLimit-Limit: 9 | X-RateLimit-Remaining: 4', [{ limit: 9, remaining: 4 }]],
    ['X-Rate-Limit-Limit: 9 | X-Rate-Limit-Remaining: 4.0', [{ limit: 9, remaining: 4 }]],
    ['X-Rate-Limit: 9 | X-Rate-Limit-Remaining: 4', [{ limit: 9, remaining: 4 }]],
    ['X-RateLimit-Limit: 9 | X-RateLimit-Used: 12', [{ limit: 9, remaining: 0 }]],
    ['X-Acme-Api-Call-Limit: 7/80', [{ limit: 80, remaining: 73 }]],
    [
      'X-Acme-RateLimit-Max: 9 | X-Acme-RateLimit-Remaining: 4 | X-Acme-RateLimit-Interval-Milliseconds: 500',
      [{ limit: 9, remaining: 4, windowMs: 500 }],
    ],
    [
      'RateLimit-Limit: 9 | RateLimit-Remaining: 4 | RateLimit-Policy: 700;w=3600, 9;w=5',
      [{ limit: 9, remaining: 4, windowMs: 5000 }],
    ],
    [
      'RateLimit: limit=9, remaining=4, reset=3 | RateLimit-Policy: 9;w=5',
      [{ limit: 9, remaining: 4, resetAfterMs: 3000, windowMs: 5000 }],
    ],
    [
      'RateLimit: "a,;\\"b"; r=4; t=3, day;a=70;w=900 | RateLimit-Policy: day;q=99, "a,;\\"b"; q=9; w=5; pk=:YQ==:',
      [
        { name: 'a,;"b', limit: 9, remaining: 4, resetAfterMs: 3000, windowMs: 5000 },
        { name: 'day', limit: 99, remaining: 70, resetAfterMs: 900_000 },
      ],
    ],
    [
      'X-RateLimit-Limit: 2, 900 | X-RateLimit-Remaining: 1, 800 | X-RateLimit-Reset: 1, 70',
      [
        { limit: 2, remaining: 1, resetAfterMs: 1000 },
        { limit: 900, remaining: 800, resetAfterMs: 70_000 },
      ],
    ],
    [
      'X-RateLimit-Remaining-Second: 3 | X-RateLimit-Daily-Remaining: 3',
      [
        { name: 'daily', remaining: 3, windowMs: 86_400_000 },
        { name: 'second', remaining: 3, windowMs: 1000 },
      ],
    ],
    [
      'acme-ratelimit-bytes-remaining: 8 | acme-ratelimit-requests-remaining: 8',
      [
        { name: 'requests', remaining: 8 },
        { name: 'bytes', remaining: 8, unit: 'bytes' },
      ],
    ],
    ['X-RateLimit-Limit: 5000 | X-RateLimit-Remaining: 1,000', [{ limit: 5000 }]],
    ['X-RateLimit-FillRate: 10 | X-RateLimit-Scope: user', []],
  ])('%s', (lines, quotas) => expect(read(lines)).toStrictEqual({ quotas }));

  test('a quota given in two families is one, with the delta preferred to the epoch', () => {
    const legacy = `X-RateLimit-Remaining: 4 | X-RateLimit-Reset: ${NOW / 1000 + 4}`;
    const ietf = 'RateLimit: "api";r=4;t=3 | RateLimit-Policy: "api";q=9;w=5';
    const quota = { name: 'api', limit: 9, remaining: 4, resetAfterMs: 3000, windowMs: 5000 };
    expect(read(`X-RateLimit-Limit: 9 | ${legacy} | ${ietf}`).quotas).toEqual([quota]);
    expect(read(`X-RateLimit-Limit: 6 | ${legacy} | ${ietf}`).quotas).toEqual([
      { ...quota, burst: 6 },
    ]);
  });

  test.each(['-1', 'many', '1e3', '0x10', 'Infinity', '', '9'.repeat(400)])('ignores %j', (bad) => {
    const lines = `X-RateLimit-Remaining: ${bad} | RateLimit: "a";r=${bad} | Retry-After: ${bad}`;
    expect(read(lines)).toStrictEqual({ quotas: [] });
  });

  test('ignores a response that has aged in a cache', () => {
    const lines = 'X-RateLimit-Remaining: 0 | Retry-After: 5';
    expect(read(`Age: 12 | ${lines}`)).toEqual({ quotas: [] });
    expect(read(`Age: 0 | ${lines}`).quotas).toHaveLength(1);
  });
});

describe.each(['UTC', 'Asia/Kathmandu'])('times, in the zone %s', (zone) => {
  const dates: [string, number | undefined][] = [
    ['Wed, 05 Mar 2031 08:31:30 GMT', 90_000],
    ['Wednesday, 05-Mar-31 08:31:30 GMT', 90_000],
    ['Wed Mar  5 08:31:30 2031', 90_000],
    ['Sunday, 06-Nov-94 08:49:37 GMT', 0],
    ['Wed, 05 Foo 2031 08:31:30 GMT', undefined],
    ['next week 2032', undefined],
  ];

  test.each([
    ['1.1', 1100],
    [`${NOW / 1000 + 7.25}`, 7250],
    [`${NOW + 7250}`, 7250],
    [`${NOW / 1000 - 5}`, 0],
    ['1h2m3.5s', 3_723_500],
    ['20ms', 20],
    ['2031-03-05T08:30:09Z', 9000],
    ['2031-03-05T08:30:09', 9000],
    ['2031-03-05T10:30:09.5+02:00', 9500],
    ...dates,
  ])('a reset of %s', (reset, ms) => {
    vi.stubEnv('TZ', zone);
    const { quotas } = read(`X-RateLimit-Remaining: 1 | X-RateLimit-Reset: ${reset}`);
    expect(quotas.map((quota) => quota.resetAfterMs)).toEqual([ms]);
  });

  test.each([['0', 0], ['4000000000', 4e12], ...dates])('Retry-After: %s', (value, ms) => {
    vi.stubEnv('TZ', zone);
    expect(read(`Retry-After: ${value}`).retryAfterMs).toBe(ms);
  });
});

test('of several retry times, milliseconds win, and then the longest', () => {
  expect(read('Retry-After: 1 | Retry-After-Ms: 340').retryAfterMs).toBe(340);
  expect(read('Retry-After-long: 9 | Retry-After-short: 1').retryAfterMs).toBe(9000);
});
