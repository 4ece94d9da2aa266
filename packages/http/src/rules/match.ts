import type { FailureMode, QueueOptions } from '@rl/core';
import type { Route, RouteQuota } from './routes';

/** What a set of routes together asks of a request. It is worked out once for each set. */
export class Match {
  exempt: boolean;
  cost: number;
  onStoreFailure: FailureMode | undefined;
  /** Callers' own quotas first, so that one who is over theirs never takes a shared slot. */
  readonly quotas: RouteQuota[];
  readonly shadows: RouteQuota[];
  /** The quota in whose queue the request waits. */
  readonly line: RouteQuota | undefined;
  /** The queue of a route that has no limits of its own, and so waits for the caller's plan. */
  readonly planQueue: QueueOptions | undefined;
  private readonly wider = new Map<Route, Match>();

  /** `routes` starts with the most specific, which wins where they disagree. */
  constructor(readonly routes: Route[]) {
    this.exempt = routes.find((route) => route.exempt !== undefined)?.exempt ?? false;
    this.cost = routes.find((route) => route.cost !== undefined)?.cost ?? 1;
    this.onStoreFailure = routes.find((route) => route.onStoreFailure)?.onStoreFailure;
    const quotas = routes.flatMap((route) => route.quotas);
    const isShared = (quota: RouteQuota): number => Number(quota.by === 'everyone');
    this.quotas = quotas.filter(({ shadow }) => !shadow).sort((a, b) => isShared(a) - isShared(b));
    this.shadows = quotas.filter(({ shadow }) => shadow);
    const queued = routes.find((route) => route.queue);
    this.line = queued?.quotas.find((quota) => quota.waits && !quota.shadow);
    this.planQueue = queued?.quotas.length === 0 ? queued.queue : undefined;
  }

  /** This match with a less specific route added. Nothing is added beyond an exemption. */
  and(route: Route): Match {
    let match = this.wider.get(route);
    if (!match) {
      const same = this.exempt || this.routes.includes(route);
      match = same ? this : new Match([...this.routes, route]);
      this.wider.set(route, match);
    }
    return match;
  }

  /** For a path that can be read in several ways: every reading's limits, and no leniency. */
  static strictest(matches: Match[]): Match {
    const match = new Match([...new Set(matches.flatMap(({ routes }) => routes))]);
    match.exempt = matches.every(({ exempt }) => exempt);
    match.cost = Math.max(...matches.map(({ cost }) => cost));
    const modes = matches.map(({ onStoreFailure }) => onStoreFailure);
    match.onStoreFailure = (['deny', undefined, 'local', 'allow'] as const).find((mode) =>
      modes.includes(mode),
    );
    return match;
  }
}
