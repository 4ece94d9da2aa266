import { concurrency } from '@rl/core';
import { expect, test } from 'vitest';
import { clientForTest, everyLimit, serverForTest, startCaller, watchedLimiter } from './support';

test.each(everyLimit(100))(
  'four processes firing 20,000 calls each admit exactly 100: $algorithm',
  async (limits) => {
    const { url } = await serverForTest();
    const callers = await Promise.all([1, 2, 3, 4].map(() => startCaller(url, limits, 20_000)));
    const results = await Promise.all(callers.map(({ fire }) => fire()));
    const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
    expect({ allowed: total('allowed'), degraded: total('degraded') }).toEqual({
      allowed: 100,
      degraded: 0,
    });
  },
);

// Leases end by Redis's own clock here, since the holder is another process.
test('a holder outlives several leases, and loses its slot once killed', async () => {
  const { url } = await serverForTest();
  const limits = concurrency({ limit: 1, lease: '600ms' });
  const holder = await startCaller(url, limits, 1);
  expect(await holder.fire()).toEqual({ allowed: 1, degraded: 0 });

  const { limiter } = watchedLimiter(
    clientForTest(url),
    { limits, queue: { maxWait: '2s' } },
    { deadline: '10s' },
  );
  expect(await limiter.wait('key')).toMatchObject({ allowed: false, degraded: false });
  holder.child.kill('SIGKILL');
  expect(await limiter.wait('key')).toMatchObject({ allowed: true, degraded: false });
});
