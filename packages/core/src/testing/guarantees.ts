import {
  concurrency,
  fixedWindow,
  slidingCounter,
  slidingWindow,
  tokenBucket,
} from '../limits/limits';
import type { Limit } from '../limits/types';
import { assertFigures, assertSame, type Checks, passing, START } from './harness';

/** Every kind of limit that time frees. */
export function rateLimits(limit: number, per: number | string): Record<string, Limit> {
  return {
    'token bucket': tokenBucket({ limit, per }),
    'stepped bucket': tokenBucket({ limit, per, refill: 'stepped' }),
    'fixed window': fixedWindow({ limit, per }),
    'clock window': fixedWindow({ limit, per, align: 'clock' }),
    'sliding window': slidingWindow({ limit, per }),
    'sliding counter': slidingCounter({ limit, per }),
  };
}

/** What holds for any limit of 7. */
export const anyLimit = (rule: Limit): Checks => ({
  async 'a refusal changes nothing, and neither does a peek'({ limiter }) {
    const limited = limiter(rule);
    await assertFigures(limited.take('key', { cost: 5 }), {
      allowed: true,
      limit: 7,
      remaining: 2,
    });
    await assertFigures(limited.take('key', { cost: 3 }), { allowed: false, reason: 'limit' });
    await assertFigures(limited.peek('key'), { allowed: true, remaining: 2 });
    assertSame(await passing(limited, 5), 2, 'passes afterwards');
    assertSame(await passing(limited, 9, 'other'), 7, 'passes for another key');
  },

  async 'a cost that can never fit waits for ever'({ limiter }) {
    const never = { allowed: false, retryAfterMs: Number.POSITIVE_INFINITY };
    await assertFigures(limiter(rule).take('key', { cost: 8 }), { ...never, remaining: 7 });
    for (const cost of [0, 1]) {
      await assertFigures(limiter({ ...rule, limit: 0 }).take('key', { cost }), never);
    }
  },

  async 'a refund acts once'({ limiter }) {
    const limited = limiter(rule);
    const [first] = [
      await limited.take('key', { cost: 3 }),
      await limited.take('key', { cost: 4 }),
    ];
    await limited.refund(await limited.take('key'));
    await Promise.all([limited.refund(first), limited.refund(first), first.release()]);
    assertSame(await passing(limited, 7), 3, 'passes afterwards');
  },

  async 'a reset forgets usage, and a refund after it adds nothing'({ limiter }) {
    const limited = limiter(rule);
    const before = await limited.take('key', { cost: 7 });
    await assertFigures(limited.take('key'), { allowed: false });
    assertSame(await limited.reset('key'), true, 'reset');
    await limited.refund(before);
    assertSame(await passing(limited, 20), 7, 'passes afterwards');
  },

  async 'a block lasts its time or until a reset'({ limiter, clock }) {
    const limited = limiter(rule);
    await limited.block('key', '15m');
    await limited.block('key', '1s');
    const blocked = { allowed: false, reason: 'blocked', limit: 7, remaining: 0 } as const;
    await assertFigures(limited.take('key'), { ...blocked, retryAfterMs: 900_000 });
    clock.advance(899_999);
    await assertFigures(limited.take('key'), { ...blocked, retryAfterMs: 1 });
    clock.advance(1);
    await assertFigures(limited.take('key'), { allowed: true, remaining: 6 });
    await limited.block('key', '15m');
    await limited.reset('key');
    await assertFigures(limited.take('key'), { allowed: true });
  },

  async 'usage outlives a change of the amount'({ limiter }) {
    const before = limiter(rule);
    await before.take('key', { cost: 7 });
    const raised = { ...rule, limit: 10, ...('burst' in rule && { burst: 10 }) };
    assertSame(await passing(limiter(raised, { name: before.name }), 10), 3, 'passes when raised');
  },
});

/** What holds for any limit of 7 per 10 s that time frees. */
export const rateLimit = (rule: Limit): Checks => ({
  async 'retryAfterMs is exact'({ limiter, clock }) {
    const limited = limiter(rule);
    for (const cost of [3, 2, 2, 1, 5, 7, 1, 1, 4, 6]) {
      clock.advance(137);
      const { allowed, retryAfterMs } = await limited.take('key', { cost });
      if (allowed) continue;
      clock.advance(retryAfterMs - 1);
      await assertFigures(limited.take('key', { cost }), { allowed: false, retryAfterMs: 1 });
      clock.advance(1);
      await assertFigures(limited.take('key', { cost }), { allowed: true, retryAfterMs: 0 });
    }
  },

  async 'resetAfterMs is when all of the limit is back'({ limiter, clock }) {
    const limited = limiter(rule);
    await limited.take('key', { cost: 2 });
    clock.advance(1234);
    clock.advance((await limited.take('key', { cost: 3 })).resetAfterMs - 1);
    await assertFigures(limited.peek('key', { cost: 7 }), { allowed: false, resetAfterMs: 1 });
    clock.advance(1);
    await assertFigures(limited.peek('key'), { remaining: 7, resetAfterMs: 0 });
  },

  async 'a clock that steps back grants nothing'({ limiter, clock }) {
    const limited = limiter(rule);
    assertSame(await passing(limited, 4), 4, 'passes at first');
    clock.set(START - 3_600_000);
    assertSame(await passing(limited, 7), 3, 'passes an hour back');
    clock.set(START);
    assertSame(await passing(limited, 7), 0, 'passes on return');
  },

  async 'a refund leaves a later window alone'({ limiter, clock }) {
    const limited = limiter(rule);
    const old = await limited.take('key', { cost: 7 });
    clock.advance('20s');
    await limited.take('key', { cost: 7 });
    await limited.refund(old);
    await assertFigures(limited.take('key'), { allowed: false });
  },
});

export const severalLimits: Checks = {
  async 'all are charged or none, and the one that binds gives the figures'({ limiter, clock }) {
    const limited = limiter([
      slidingWindow({ limit: 5, per: '1m' }),
      tokenBucket({ limit: 3, per: '3s' }),
      concurrency({ limit: 10 }),
    ]);
    assertSame(await passing(limited, 10), 3, 'passes at once');
    const refusal = await limited.take('key');
    await assertFigures(refusal, { limit: 3, remaining: 0, retryAfterMs: 1000 });
    assertSame(
      refusal.limits.map(({ remaining }) => remaining),
      [2, 0, 7],
      'remaining of each',
    );
    clock.advance('3s');
    await assertFigures(limited.take('key'), { allowed: true, limit: 5, remaining: 1 });
    await assertFigures(limited.take('key', { cost: 3 }), { limit: 5, retryAfterMs: 57_000 });
  },

  async 'so are limiters with different keys'({ limiter }) {
    const own = limiter(fixedWindow({ limit: 2, per: '1m' }));
    const common = limiter(slidingWindow({ limit: 5, per: '1m' }));
    const callers = [...'aaaabcdefghi'];
    const decisions = await Promise.all(
      callers.map((key) => common.take('everyone', { also: [{ limiter: own, key }] })),
    );
    const admitted = callers.filter((_, index) => decisions[index]?.allowed);
    for (const key of callers) {
      const charged = admitted.filter((caller) => caller === key).length;
      await assertFigures(own.peek(key), { remaining: 2 - charged });
    }
    await assertFigures(common.peek('everyone'), { remaining: 5 - admitted.length });
    assertSame(admitted.length > 0, true, 'any admitted');
  },

  async 'limiters of different names or algorithms share nothing'({ limiter }) {
    const { name } = limiter(concurrency({ limit: 1 }));
    for (const rule of [tokenBucket, fixedWindow, slidingWindow, slidingCounter]) {
      const limits = rule({ limit: 2, per: '1m' });
      assertSame(await passing(limiter(limits, { name }), 3, 'a:b'), 2, limits.algorithm);
      assertSame(await passing(limiter(limits, { name: `${name}:a` }), 3, 'b'), 2, 'other name');
    }
  },

  async 'a release after a reset frees no newer slot'({ limiter, clock, settle }) {
    const slots = limiter(concurrency({ limit: 1, lease: '3s' }));
    const old = await slots.take('key');
    await slots.reset('key');
    clock.advance('1s');
    await settle();
    await assertFigures(slots.take('key'), { allowed: true });
    await old.release();
    await assertFigures(slots.take('key'), { allowed: false, retryAfterMs: 1000 });
  },
};

export const arithmetic: Checks = {
  async 'a bucket refunds nothing that it has earned back'({ limiter, clock }) {
    for (const refill of ['continuous', 'stepped'] as const) {
      const bucket = limiter(tokenBucket({ limit: 10, per: '1s', burst: 15, refill }));
      const first = await bucket.take('key', { cost: 15 });
      clock.advance('1s');
      assertSame(await passing(bucket, 20), 10, 'earned');
      await bucket.refund(first);
      assertSame(await passing(bucket, 20), 5, 'refunded');
    }
  },

  async 'a bucket does not drift, from 1 a year to 10 million a second'({ limiter, clock }) {
    const YEAR = 365 * 86_400_000;
    const rates = [
      [1, YEAR],
      [7, 1000],
      [10_000_000, 1000],
      [9_999_991, YEAR - 1],
    ] as const;
    for (const [limit, per] of rates) {
      const bucket = limiter(tokenBucket({ limit, per, burst: 2 * limit }));
      await bucket.take('key', { cost: 2 * limit });
      let taken = 0;
      let elapsed = 0;
      for (let step = 1; step <= 40; step++) {
        const ms = Math.floor((per * ((step * 37) % 100)) / 101);
        clock.advance(ms);
        elapsed += ms;
        const { remaining } = await bucket.peek('key');
        await assertFigures(bucket.take('key', { cost: remaining }), { allowed: true });
        taken += remaining;
        assertSame(
          taken,
          Number((BigInt(elapsed) * BigInt(limit)) / BigInt(per)),
          `${limit} per ${per}`,
        );
      }
    }
  },
};
