import { createLimiter } from '../limiter/limiter';
import type { Limiter } from '../limiter/types';
import { concurrency } from '../limits/limits';
import type { Limit } from '../limits/types';
import type { Decision } from '../store/decision';
import { memoryStore } from '../store/memory/memory-store';
import { rateLimits } from './guarantees';
import { assertSame, type Checks, type Harness } from './harness';

const TIMELINES = 60;
const STEPS = 150;

/** Returns whole numbers below a bound, the same ones for the same seed (Lehmer's generator). */
function seeded(seed: number): (bound: number) => number {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * bound);
  };
}

/** Plays one random history on the store and on a memory store, and compares every figure. */
async function replay({ limiter, clock }: Harness, seed: number): Promise<void> {
  const below = seeded(seed);
  const pick = <T>(choices: T[]): T => choices[below(choices.length)] as T;
  const per = pick([7, 1000, 60_000, 31_536_000_007]);
  const amount = pick([1, 3, 10, 40, 9_999_991]);
  const kinds = Array.from({ length: 1 + below(3) }, () => below(per < 1e6 ? 7 : 6));
  const rulesOf = (limit: number): Limit[] =>
    kinds.map((kind, index) => {
      const rule = Object.values(rateLimits(limit + index, per * (index + 1)))[kind];
      if (rule === undefined) return concurrency({ limit, lease: '30d' });
      return 'burst' in rule ? { ...rule, burst: 1 + below(2 * limit) } : rule;
    });

  // The second pair stands for the same limiter after its rules were edited.
  const name = crypto.randomUUID();
  const reference = memoryStore({ clock });
  const versions = [amount, 1 + below(2 * amount)].map((limit) => {
    const limits = rulesOf(limit);
    return [limiter(limits, { name }), createLimiter({ name, limits, store: reference })];
  });
  let pair = versions[0] as Limiter[];
  const history: Decision[][] = [];

  for (let step = 0; step < STEPS; step++) {
    const key = pick(['a', 'a', 'a', 'b']);
    const cost = pick([1, 1, 1, below(amount / 3 + 2), below(amount + 2)]);
    const roll = below(100);
    const past = history.at(-1 - below(pick([2, 20]))) ?? [];
    const blockMs = 1 + below(per / 2);
    if (roll < 55) {
      const method = roll < 48 ? 'take' : 'peek';
      const decisions = await Promise.all(pair.map((one) => one[method](key, { cost })));
      const [actual, expected] = decisions.map((decision) => [decision, decision.limits]);
      assertSame(actual, expected, `seed ${seed}, step ${step}, ${method} of ${cost}`);
      history.push(decisions);
    } else if (roll < 80)
      clock.advance(pick([1, below(per / 10), below(per / 3), below(per), per]));
    else if (roll < 82) clock.set(clock.now() - below(per));
    else if (roll < 90) await Promise.all(past.map((one, index) => pair[index]?.refund(one)));
    else if (roll < 95) await Promise.all(past.map(({ release }) => release()));
    else if (roll < 96) await Promise.all(pair.map((one) => one.reset(key)));
    else if (roll < 97) await Promise.all(pair.map((one) => one.block(key, blockMs)));
    else pair = pick(versions);
  }
  await Promise.all(history.flat().map(({ release }) => release()));
}

export const timelines: Checks = {
  async 'generated timelines give the same decisions as the memory store'(harness) {
    const start = harness.clock.now();
    for (let seed = 1; seed <= TIMELINES; seed++) {
      harness.clock.set(start + seed * 12_345);
      await replay(harness, seed);
    }
  },
};
