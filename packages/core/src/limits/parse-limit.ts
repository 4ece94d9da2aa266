import { checkChoice, checkCount, checkOptions, invalid } from '../input/checks';
import { parseDuration } from '../time/duration';
import type { Limit } from './types';

const ALGORITHMS = [
  'token-bucket',
  'fixed-window',
  'sliding-window',
  'sliding-counter',
  'concurrency',
] as const;

const OPTIONS: Record<Limit['algorithm'], readonly string[]> = {
  'token-bucket': ['limit', 'per', 'burst', 'refill'],
  'fixed-window': ['limit', 'per', 'align'],
  'sliding-window': ['limit', 'per'],
  'sliding-counter': ['limit', 'per'],
  concurrency: ['limit', 'lease'],
};

/** A lease is renewed three times in its life; much shorter, and one slow reply would lose it. */
const SHORTEST_LEASE_MS = 30;

/** Checks a limit given as plain data, and fills in its defaults. Throws an `InputError`. */
export function parseLimit(data: unknown): Limit {
  if (typeof data !== 'object' || data === null) {
    throw invalid('limits', "a limit such as tokenBucket({ limit: 100, per: '1m' })", data);
  }
  const { algorithm = null, ...options } = data as Record<string, unknown>;
  return buildLimit(checkChoice('algorithm', algorithm, ALGORITHMS), options);
}

export function buildLimit(algorithm: Limit['algorithm'], options: object): Limit {
  checkOptions(algorithm, options, OPTIONS[algorithm]);
  const given = options as Record<string, unknown>;
  const limit = checkCount('limit', given.limit);
  if (algorithm === 'concurrency') {
    const lease = parseDuration(given.lease ?? '30s', 'lease', SHORTEST_LEASE_MS);
    return { algorithm, limit, lease };
  }
  const per = parseDuration(given.per, 'per', 1);
  if (algorithm === 'token-bucket') {
    const burst = checkCount('burst', given.burst ?? limit, Math.min(limit, 1));
    const refill = checkChoice('refill', given.refill, ['continuous', 'stepped']);
    return { algorithm, limit, per, burst, refill };
  }
  if (algorithm === 'fixed-window') {
    const align = checkChoice('align', given.align, ['first-request', 'clock']);
    return { algorithm, limit, per, align };
  }
  return { algorithm, limit, per };
}
