import type { Limit } from '@rl/core';

const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** A duration in the largest unit that divides it. */
export function describeTime(ms: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => ms % each === 0) ?? ['ms', 1];
  return `${ms / size}${unit}`;
}

/** A wait, rounded up to whole seconds. */
export const describeWait = (ms: number): string => describeTime(Math.ceil(ms / 1000) * 1000);

/** A limit in the words of the rules file. */
export function describeLimit(rule: Limit): string {
  if (rule.algorithm === 'concurrency') return `concurrency ${rule.limit}`;
  const hasBurst = rule.algorithm === 'token-bucket' && rule.burst !== rule.limit;
  const burst = hasBurst ? `, burst ${rule.burst}` : '';
  return `${rule.algorithm} ${rule.limit} per ${describeTime(rule.per)}${burst}`;
}
