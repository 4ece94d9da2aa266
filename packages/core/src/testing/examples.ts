import {
  concurrency,
  fixedWindow,
  slidingCounter,
  slidingWindow,
  tokenBucket,
} from '../limits/limits';
import { assertFigures, assertSame, type Checks, passing } from './harness';

/** What each limit means, by example. */
export const examples: Checks = {
  async 'a bucket gives its burst, then its rate, and never saves up more'({ limiter, clock }) {
    const bucket = limiter(tokenBucket({ limit: 10, per: '1s', burst: 20 }));
    assertSame(await passing(bucket, 50), 20, 'at once');
    clock.advance('1s');
    assertSame(await passing(bucket, 50), 10, 'a second later');
    clock.advance('50h');
    assertSame(await passing(bucket, 50), 20, 'hours later');
  },

  async 'an empty bucket of 100 a minute has a token in 600 ms'({ limiter }) {
    const bucket = limiter(tokenBucket({ limit: 100, per: '1m' }));
    assertSame(await passing(bucket, 100), 100, 'at once');
    await assertFigures(bucket.take('key'), { allowed: false, retryAfterMs: 600 });
  },

  async 'a stepped bucket gains its tokens once a period'({ limiter, clock }) {
    const bucket = limiter(tokenBucket({ limit: 10, per: '1s', burst: 25, refill: 'stepped' }));
    await assertFigures(bucket.take('key', { cost: 25 }), { resetAfterMs: 3000 });
    clock.advance(999);
    assertSame(await passing(bucket, 50), 0, 'before the step');
    clock.advance(1);
    assertSame(await passing(bucket, 50), 10, 'after it');
  },

  async 'a fixed window passes 200 around its edge, and the log 100'({ limiter, clock }) {
    const limiters = [
      limiter(fixedWindow({ limit: 100, per: '1m', align: 'clock' })),
      limiter(fixedWindow({ limit: 100, per: '1m' })),
      limiter(slidingWindow({ limit: 100, per: '1m' })),
    ];
    const burst = (): Promise<number[]> => Promise.all(limiters.map((one) => passing(one, 100)));
    clock.advance('59s');
    assertSame(await burst(), [100, 100, 100], 'at second 59');
    clock.advance('2s');
    assertSame(await burst(), [100, 0, 0], 'at second 61');
  },

  async 'a sliding counter weighs the previous window by its overlap'({ limiter, clock }) {
    const counter = limiter(slidingCounter({ limit: 100, per: '1m' }));
    assertSame(await passing(counter, 84), 84, 'in the first window');
    clock.advance('75s');
    assertSame(await passing(counter, 100), 37, '15 s into the next');
  },

  async 'concurrency refuses the 151st until one is released'({ limiter }) {
    const slots = limiter(concurrency({ limit: 150 }));
    const { release } = await slots.take('key');
    assertSame(await passing(slots, 150), 149, 'beside the first');
    await release();
    assertSame(await passing(slots, 2), 1, 'after one release');
  },

  async 'a live holder keeps its slot past its lease'({ limiter, clock, settle }) {
    const slots = limiter(concurrency({ limit: 1, lease: '3s' }));
    const held = await slots.take('key');
    for (let second = 0; second < 10; second++) {
      clock.advance('1s');
      await settle();
      await assertFigures(slots.take('key'), { allowed: false });
    }
    await held.release();
    await assertFigures(slots.take('key'), { allowed: true });
  },
};
