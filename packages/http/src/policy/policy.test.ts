import { inspect } from 'node:util';
import { concurrency, tokenBucket } from '@rl/core';
import { Registry } from 'prom-client';
import { describe, expect, test, vi } from 'vitest';
import { ask, eventually, muted, perMinute, START, statuses, timed } from '../../test/support';
import { rateLimit } from '../adapters/node';
import { apiKey, createPolicy } from '../index';
import { collectMetrics } from '../prometheus';
import { loadRules } from '../rules';

const policyOf = (options) => createPolicy({ name: 'api', store: timed().store, ...options });

describe('headers', () => {
  test('list each limit under a name of its own, and show the tightest', async () => {
    const limits = [
      perMinute(100),
      tokenBucket({ limit: 100, per: '1m', burst: 20 }),
      concurrency({ limit: 2 }),
    ];
    expect((await ask(policyOf({ limits }))).headers).toEqual({
      'x-ratelimit-limit': '20',
      'x-ratelimit-remaining': '19',
      'x-ratelimit-reset': `${START / 1000 + 1}`,
      'ratelimit-policy':
        '"api";q=100;w=60, "api-2";q=100;w=60, "api-3";q=2;qu="concurrent-requests"',
      ratelimit: '"api";r=99;t=60, "api-2";r=19;t=1, "api-3";r=1;t=1',
    });
  });

  test('give the time to the next request once none is left', async () => {
    const policy = policyOf({ limits: tokenBucket({ limit: 2, per: '1m' }) });
    await ask(policy);
    expect((await ask(policy)).headers).toMatchObject({
      ratelimit: '"api";r=0;t=30',
      'x-ratelimit-reset': `${START / 1000 + 60}`,
    });
  });

  test('on a refusal, put no t after Retry-After', async () => {
    const policy = policyOf({ limits: [perMinute(100), tokenBucket({ limit: 1, per: 1500 })] });
    await ask(policy);
    expect((await ask(policy)).headers).toMatchObject({
      'retry-after': '2',
      'ratelimit-policy': '"api";q=100;w=60, "api-2";q=1',
      ratelimit: '"api";r=99;t=2, "api-2";r=0;t=2',
    });
  });

  test.each([0, 5])('promise no time for a cost that never fits a limit of %i', async (limit) => {
    const { status, headers, body } = await ask(policyOf({ limits: perMinute(limit), cost: 6 }));
    expect([status, headers['retry-after'], body.retryAfter]).toEqual([429, undefined, undefined]);
    expect(JSON.stringify(headers)).not.toMatch(/Infinity|NaN/);
  });

  test.each([
    [['ietf'], ['retry-after', 'ratelimit-policy', 'ratelimit']],
    [
      ['x-ratelimit'],
      ['retry-after', 'x-ratelimit-limit', 'x-ratelimit-remaining', 'x-ratelimit-reset'],
    ],
    [false, ['retry-after']],
  ])('can be cut down to %j', async (headers, names) => {
    const policy = policyOf({ limits: perMinute(1), headers });
    await ask(policy);
    expect(Object.keys((await ask(policy)).headers)).toEqual(names);
  });

  test('keep any name as text', async () => {
    const { headers } = await ask(policyOf({ name: 'é"\r\n', limits: perMinute(1) }));
    expect(headers['ratelimit-policy']).toBe('"%e9\\"%0d%0a";q=1;w=60');
  });
});

test.each([
  [{ limit: 5 }, 'Did you mean "limits"'],
  [{ key: 'x-api-key' }, 'key must be a function'],
  [{ cost: 1.5 }, 'got 1.5'],
  [{ headers: ['draft-8'] }, '"draft-8"'],
  [{ queue: true }, 'queue must be'],
  [{ queue: { length: 1 } }, '"length"'],
  [{ callbackTimeout: 'soon' }, '"soon"'],
  [{ shadow: 'no' }, 'true or false'],
])('the options %j are refused at once', (options, message) => {
  expect(() => rateLimit({ limits: perMinute(1), ...options })).toThrow(message);
});

test('rules that were not awaited are refused at once', () => {
  expect(() => rateLimit(loadRules({ limits: [] }))).toThrow('Await loadRules()');
});

test('a bad cost or refusal from a callback is an error', async () => {
  await expect(ask(policyOf({ limits: perMinute(1), cost: () => Number.NaN }))).rejects.toThrow(
    'NaN',
  );
  const refusal = () => ({ headers: { 'X-Why': 'a\r\nb' } });
  await expect(ask(policyOf({ limits: perMinute(0), refusal }))).rejects.toThrow('header');
});

describe('events', () => {
  test('come one for each decision until stopped, and show no key when logged', async () => {
    const policy = policyOf({ limits: perMinute(1), key: apiKey() });
    const listener = vi.fn();
    const stop = policy.onDecision(listener);
    await statuses(2, () => ask(policy, '/', { key: 'sk-secret' }));
    stop();
    await ask(policy);
    const events = listener.mock.calls.flat();
    expect(events).toMatchObject([
      { policy: 'api', outcome: 'allowed', refusedBy: [] },
      { policy: 'api', outcome: 'refused', refusedBy: ['api'] },
    ]);
    expect(events[0].request.headers['x-api-key']).toBe('sk-secret');
    expect(inspect(events, { depth: 9 }) + JSON.stringify(events)).not.toContain('secret');
  });

  test('a broken listener or refund callback harms nothing', async () => {
    const logged = muted('error');
    const broken = () => Promise.reject(new Error('broken'));
    const response = await ask(
      policyOf({ limits: perMinute(1), onDecision: broken, refundIf: broken }),
    );
    response.finish();
    expect(response.status).toBe(200);
    await eventually(() => expect(logged).toHaveBeenCalledTimes(2));
  });

  test('feed metrics by policy and plan', async () => {
    const registry = new Registry();
    const { clock, store } = timed();
    const limits = tokenBucket({ limit: 1, per: '1s' });
    const rules = await loadRules(
      {
        name: 'shop',
        key: { header: 'X-API-Key' },
        plans: { free: { limits, queue: { size: 1 } } },
        defaultPlan: 'free',
      },
      { store },
    );
    const trial = policyOf({ name: 'trial', limits: perMinute(0), shadow: true });
    for (const policy of [rules, trial]) collectMetrics(policy, { registry });

    const requests = [1, 2, 3].map(() => ask(rules, '/', { key: 'sk-secret' }));
    clock.advance('1s');
    await Promise.all(requests);
    const { status, headers } = await ask(trial);
    expect([status, headers]).toEqual([200, {}]);

    const text = await registry.metrics();
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'rl_decisions_total{policy="shop",plan="free",outcome="allowed"} 2',
        'rl_decisions_total{policy="shop",plan="free",outcome="refused"} 1',
        'rl_decisions_total{policy="trial",plan="",outcome="shadowed"} 1',
        'rl_queued_total{policy="shop",plan="free"} 1',
        'rl_degraded_total{policy="shop",plan="free"} 0',
        'rl_decision_duration_seconds_count{policy="shop",plan="free"} 3',
      ]),
    );
    expect(text).not.toContain('secret');
  });
});
