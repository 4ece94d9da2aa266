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

/** What a policy knows of a request, beside its decisions. */
export type Circumstances<Request> = Pick<
  DecisionEvent<Request>,
  'policy' | 'plan' | 'queued' | 'durationMs' | 'request'
>;

/** Sums up the enforced decision and the one made in shadow mode, of which one may be missing. */
export function eventOf<Request>(
  { policy, plan, queued, durationMs, request }: Circumstances<Request>,
  enforced: Decision | undefined,
  shadow: Decision | undefined,
): DecisionEvent<Request> {
  // Limits in shadow mode count only the requests that were admitted.
  const decision = (shadow?.allowed === false ? shadow : (enforced ?? shadow)) as Decision;
  const event: Omit<DecisionEvent, 'request'> = {
    policy,
    plan,
    queued,
    durationMs,
    outcome: decision.allowed ? 'allowed' : decision === enforced ? 'refused' : 'shadowed',
    refusedBy: decision.allowed ? [] : refusersOf(decision),
    degraded: Boolean(enforced?.degraded || shadow?.degraded),
    decision,
  };
  // A request holds the caller's key, so it stays out of a logged event.
  const unlisted = { value: request, writable: true, configurable: true };
  return Object.defineProperty(event, 'request', unlisted) as DecisionEvent<Request>;
}

function refusersOf({ limits }: Decision): string[] {
  const spent = limits.filter((limit) => limit.retryAfterMs > 0);
  return [...new Set((spent.length > 0 ? spent : limits.slice(-1)).map(({ name }) => name))];
}
