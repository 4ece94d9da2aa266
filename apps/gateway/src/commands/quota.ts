import { parseDuration } from '@rl/core';
import { loadRules, type Quota } from '@rl/http/rules';
import { type Command, Option } from 'commander';
import { openRedis } from '../limiter/redis';
import { parseTimeout } from '../options';
import { describeLimit, describeTime, describeWait } from './describe';
import { shared, timeoutFlag } from './flags';

interface QuotaFlags {
  rules: string;
  redis: string;
  /** A person can wait far longer than a request can, and may be far from Redis. */
  timeout: number | string;
  key?: string;
  address?: string;
}

/** Acts on one quota, and gives what to print, or nothing if Redis did not answer. */
type Action = (quota: Quota) => Promise<string | undefined>;

/** Adds the commands that read and change a caller's quotas in Redis. */
export function addQuotaCommands(program: Command): void {
  const add = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(shared.rules())
      .addOption(shared.redis().makeOptionMandatory())
      .addOption(shared.key())
      .addOption(shared.address())
      .addOption(timeoutFlag('--timeout', 'the wait for Redis').default('5s'));

  add('show', "show what is left of a caller's quotas").action(async (flags) => {
    await run(flags, show);
  });
  add('reset', "forget a caller's usage and lift their block").action(async (flags) => {
    await run(flags, async ({ limiter, key }) =>
      (await limiter.reset(key)) ? 'reset' : undefined,
    );
  });
  add('block', 'refuse a caller for a while')
    .addOption(new Option('--for <time>', 'how long, such as 15m').makeOptionMandatory())
    .action(async (flags) => {
      const ms = parseDuration(flags.for, '--for', 1);
      const done = `blocked for at least ${describeTime(ms)}`;
      const coversPlan = await run(flags, async ({ limiter, key }) =>
        (await limiter.block(key, ms)) ? done : undefined,
      );
      if (!coversPlan) {
        throw new Error("That caller's plan enforces no limit, so other requests still pass.");
      }
    });
}

const show: Action = async ({ limiter, key }) => {
  const { degraded, allowed, reason, retryAfterMs, limits } = await limiter.peek(key);
  if (degraded) return undefined;
  const refusal = reason === 'blocked' ? 'blocked' : 'spent';
  const wait = Number.isFinite(retryAfterMs) ? ` for ${describeWait(retryAfterMs)}` : '';
  const lines = limits.map(({ rule, remaining, limit, resetAfterMs }) => {
    const refills = rule.algorithm !== 'concurrency' && resetAfterMs > 0;
    const full = refills ? `, all back in ${describeWait(resetAfterMs)}` : '';
    return `  ${describeLimit(rule)}: ${remaining} of ${limit} left${full}`;
  });
  return [allowed ? 'has room' : refusal + wait, ...lines].join('\n');
};

/** Resolves with whether the caller's plan was among the quotas, and is enforced. */
async function run(flags: QuotaFlags, action: Action): Promise<boolean> {
  const { address } = flags;
  // An address that was typed wins over a key that is left in the environment.
  const key = address && flags.key === process.env.RL_KEY ? undefined : flags.key;
  if (Boolean(key) === Boolean(address)) throw new Error('Give either --key or --address');
  const timeoutMs = parseTimeout(flags.timeout, '--timeout');
  const redis = openRedis(flags.redis, timeoutMs);
  let cause: Error | undefined;
  redis.store.onHealthChange((health) => {
    cause ??= health.cause;
  });
  try {
    const rules = await loadRules(flags.rules, { store: redis.store });
    const quotas = await rules.quotasOf(key ? { key } : { address });
    if (quotas.length === 0) {
      throw new Error(
        'These rules give that caller no quota of their own. A key that they do not know or read ' +
          'is counted by its --address, and an unlimited plan is not counted.',
      );
    }
    for (const quota of quotas) {
      const { name } = quota.limiter;
      const outcome = await action(quota);
      if (outcome === undefined) {
        const why = cause ? ` (${cause.message})` : '';
        throw new Error(`Redis did not answer${why}. The state of "${name}" is unknown.`);
      }
      console.log(`"${name}"${quota.shadow ? ' (shadow)' : ''}: ${outcome}`);
    }
    return quotas.some(({ limiter, shadow }) => limiter.name === rules.name && !shadow);
  } finally {
    await redis.close();
  }
}
