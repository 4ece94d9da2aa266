import type { Decision } from '@rl/core';

/** What a policy decided for one request. Only `request` can lead to the caller's key. */
export interface DecisionEvent<Request = unknown> {
  policy: string;
  /** The caller's plan, under a set of rules. */
  plan: string | undefined;
  /** `'shadowed'` is a request that passed, but that a limit in shadow mode would have refused. */
  outcome: 'allowed' | 'refused' | 'shadowed';
  /** The names of the limiters that refused it, or would have. */
  refusedBy: string[];
  /** Whether it was admitted after waiting in a queue. */
  queued: boolean;
  /** Whether it was decided without the store. */
  degraded: boolean;
  /** How long the limiter held the request, queueing included. */
  durationMs: number;
  /** The decision behind the outcome. */
  decision: Decision;
  request: Request;
}

/** Sums up the enforced decision and the one made in shadow mode, of which one may be missing. */
export function summarise(
  enforced: Decision | undefined,
  shadow: Decision | undefined,
): Pick<DecisionEvent, 'outcome' | 'refusedBy' | 'degraded' | 'decision'> {
  const all = [enforced, shadow].filter((decision) => decision !== undefined);
  const refusals = all.filter((decision) => !decision.allowed);
  const names = refusals.flatMap(({ limits }) => {
    const spent = limits.filter((limit) => limit.retryAfterMs > 0);
    return (spent.length > 0 ? spent : limits.slice(-1)).map((limit) => limit.name);
  });
  return {
    outcome: refusals.length === 0 ? 'allowed' : refusals[0] === enforced ? 'refused' : 'shadowed',
    refusedBy: [...new Set(names)],
    degraded: all.some((decision) => decision.degraded),
    decision: (refusals[0] ?? all[0]) as Decision,
  };
}
