import type { Claim, Decision, Limiter } from '@rl/core';
import type { Exchange } from '../exchange';
import type { Charge } from './charge';

/** Whether a refused request could pass by waiting in the line of its main claim. */
export function couldWait({ reason, retryAfterMs, limits }: Decision, main: Claim): boolean {
  if (retryAfterMs === Infinity || (reason !== 'limit' && reason !== 'queue')) return false;
  return limits.every((limit) => limit.retryAfterMs === 0 || limit.name === main.limiter.name);
}

/**
 * Queues a request whose `take` met `refusal`. Gives nothing, and charges nothing, if the caller
 * leaves first.
 */
export async function wait(
  { limiter, key, cost }: Claim,
  { also = [], onStoreFailure }: Charge,
  exchange: Exchange,
  refusal: Decision,
): Promise<Decision | undefined> {
  const signal = exchange.signal();
  // Waiting is free, so a caller gets only as many places as their other limits could pay for.
  const totals = also.map((claim) => ({ ...claim, cost: addWaiting(claim, 1) }));
  try {
    const [first, ...rest] = totals;
    const own =
      first &&
      (await first.limiter.peek(first.key, { cost: first.cost, also: rest, onStoreFailure }));
    if (own && !own.allowed) {
      const isAlone = totals.every((total, index) => total.cost === (also[index]?.cost ?? 1));
      return isAlone ? own : refusal;
    }
    return await limiter.wait(key, { cost, also, onStoreFailure, signal });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    for (const claim of also) addWaiting(claim, -1);
  }
}

const waitingCosts = new WeakMap<Limiter, Map<string, number>>();

/** Keeps count of what waiting requests will take from a quota, and gives the new total. */
function addWaiting({ limiter, key, cost = 1 }: Claim, sign: 1 | -1): number {
  const costs = waitingCosts.get(limiter) ?? new Map<string, number>();
  const total = (costs.get(key) ?? 0) + sign * cost;
  waitingCosts.set(limiter, costs);
  if (total > 0) costs.set(key, total);
  else costs.delete(key);
  return total;
}
