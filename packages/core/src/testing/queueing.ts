import type { Limiter, WaitOptions } from '../limiter/types';
import { concurrency, fixedWindow, tokenBucket } from '../limits/limits';
import type { Decision } from '../store/decision';
import { assertFigures, assertSame, type Checks } from './harness';

/** Starts a wait for each name, and lists the names as they end: '+a' admitted, '-a' refused. */
function track(limiter: Limiter, names: string, ended: string[], options?: WaitOptions): void {
  for (const name of names) {
    limiter.wait('key', options).then(
      ({ allowed }: Decision) => ended.push((allowed ? '+' : '-') + name),
      () => ended.push(`!${name}`),
    );
  }
}

const perSecond = tokenBucket({ limit: 1, per: '1s' });

export const queueing: Checks = {
  async 'oldest-first serves in order, and a full queue refuses the newcomer'(harness) {
    const ended: string[] = [];
    track(harness.limiter(perSecond, { queue: { size: 2 } }), 'abcd', ended);
    await harness.settle();
    assertSame(ended, ['+a', '-d'], 'at once');
    for (const expected of ['+b', '+c']) {
      harness.clock.advance('1s');
      await harness.settle();
      assertSame(ended.at(-1), expected, 'a second later');
    }
  },

  async 'newest-first serves the latest, and a full queue refuses the oldest'(harness) {
    const ended: string[] = [];
    const limiter = harness.limiter(perSecond, { queue: { size: 2, order: 'newest-first' } });
    track(limiter, 'abcd', ended);
    for (let second = 0; second < 3; second++) {
      await harness.settle();
      harness.clock.advance('1s');
    }
    assertSame(ended, ['+a', '-b', '+d', '+c'], 'order');
  },

  async 'a small newcomer does not overtake a large waiter'({ limiter, clock, settle }) {
    const bucket = limiter(tokenBucket({ limit: 5, per: '5s' }));
    const ended: string[] = [];
    await bucket.take('key', { cost: 3 });
    track(bucket, 'L', ended, { cost: 4 });
    track(bucket, 's', ended);
    await settle();
    await assertFigures(bucket.take('key'), {
      allowed: false,
      reason: 'queue',
      retryAfterMs: 4000,
    });
    clock.advance('2s');
    await settle();
    assertSame(ended, ['+L'], 'after 2 s');
    clock.advance('1s');
    await settle();
    assertSame(ended, ['+L', '+s'], 'after 3 s');
  },

  async 'a take does not overtake waits that are yet to be answered'({ limiter }) {
    const pair = limiter(fixedWindow({ limit: 2, per: '1h' }), { queue: { maxWait: '1s' } });
    const decisions = await Promise.all([pair.wait('key'), pair.wait('key'), pair.take('key')]);
    assertSame(
      decisions.map(({ allowed }) => allowed),
      [true, true, false],
      'allowed',
    );
  },

  async 'a claim on another key of the same limiter is not waited for'({ limiter }) {
    const bucket = limiter(perSecond);
    await bucket.take('spent');
    const also = [{ limiter: bucket, key: 'spent' }];
    await assertFigures(bucket.wait('key', { also }), { allowed: false, reason: 'limit' });
  },

  async 'a take is not refused for a wait that has been given up'({ limiter, settle }) {
    const bucket = limiter(tokenBucket({ limit: 5, per: '5s' }));
    const controller = new AbortController();
    await bucket.take('key', { cost: 3 });
    track(bucket, 'L', [], { cost: 4, signal: controller.signal });
    track(bucket, 's', []);
    await settle();
    controller.abort();
    await assertFigures(bucket.take('key'), { allowed: true, remaining: 0 });
  },

  async 'waits whose own claims leave nothing over are still served together'(harness) {
    const line = harness.limiter(fixedWindow({ limit: 100, per: '1h' }));
    const own = harness.limiter(fixedWindow({ limit: 1, per: '1h' }));
    const ended: string[] = [];
    for (let caller = 0; caller < 50; caller++) {
      track(line, 'a', ended, { also: [{ limiter: own, key: `${caller}` }] });
    }
    for (let turn = 0; turn < 3; turn++) await harness.settle();
    assertSame(ended, Array(50).fill('+a'), 'ended');
  },

  async 'a burst within the limit needs no place in the queue'({ limiter }) {
    const roomy = limiter(fixedWindow({ limit: 300, per: '1m' }), { queue: { size: 0 } });
    const decisions = await Promise.all(Array.from({ length: 310 }, () => roomy.wait('key')));
    assertSame(
      decisions.findIndex(({ allowed }) => !allowed),
      300,
      'first refused',
    );
  },

  async 'a wait that cannot end in time is refused at once'({ limiter, settle }) {
    const bucket = limiter(perSecond, { queue: { maxWait: '2s' } });
    const ended: string[] = [];
    track(bucket, 'abcde', ended);
    track(bucket, 'X', ended, { cost: 2 });
    await settle();
    assertSame(ended, ['+a', '-d', '-e', '-X'], 'at once');
    await bucket.reset('key');
    await settle();
    assertSame(ended.at(-1), '+b', 'after a reset');
  },

  async 'an aborted wait gives up its place, uncharged'({ limiter, clock, settle }) {
    const bucket = limiter(perSecond);
    const controller = new AbortController();
    const ended: string[] = [];
    track(bucket, 'a', ended);
    track(bucket, 'bc', ended, { signal: controller.signal });
    track(bucket, 'd', ended);
    await settle();
    controller.abort();
    await settle();
    clock.advance('1s');
    await settle();
    assertSame(ended, ['+a', '!b', '!c', '+d'], 'order');
  },

  async 'a release admits the next, and the rest give up at maxWait'({ limiter, clock, settle }) {
    const slots = limiter(concurrency({ limit: 1 }), { queue: { maxWait: '300ms' } });
    const held = await slots.take('key');
    const ended: string[] = [];
    track(slots, 'abc', ended);
    await settle();
    await held.release();
    await settle();
    assertSame(ended, ['+a'], 'after the release');
    clock.advance('300ms');
    await settle();
    assertSame(ended, ['+a', '-b', '-c'], 'at maxWait');
  },
};
