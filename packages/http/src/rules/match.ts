import type { FailureMode, QueueOptions } from '@rl/core';
import type { Route, RouteQuota } from './routes';

const STRICTEST_FIRST = ['deny', undefined, 'local', 'allow'] as const;

/** What a set of routes together asks of a request. It is worked out once for each set. */
export class Match {
  exempt: boolean;
  cost: number;
  readonly onStoreFailure: FailureMode | undefined;
  /** Callers' own quotas first, so that one who is over theirs never takes a shared slot. */
  readonly quotas: RouteQuota[];
  readonly shadows: RouteQuota[];
  /** The quota in whose queue the request waits. */
  readonly line: RouteQuota | undefined;
  /** The queue of a route that has no limits of its own, and so waits for the caller's plan. */
  readonly planQueue: QueueOptions | undefined;
  private readonly wider = new Map<Route, Match>();
  private knownVariant: string | undefined;

  /** `routes` starts with the most specific, which wins where they disagree. So does `modes`. */
  constructor(
    readonly routes: Route[],
    modes = routes.map((route) => route.onStoreFailure).filter(Boolean),
  ) {
    this.exempt = routes.find((route) => route.exempt !== undefined)?.exempt ?? false;
    this.cost = routes.find((route) => route.cost !== undefined)?.cost ?? 1;
    const [mode] = modes;
    this.onStoreFailure = mode;
    const byRoute = routes.map(({ quotas }) =>
      mode ? quotas.map(({ under }) => under(mode)) : quotas,
    );
    const quotas = byRoute.flat();
    const isShared = (quota: RouteQuota): number => Number(quota.by === 'everyone');
    this.quotas = quotas.filter(({ shadow }) => !shadow).sort((a, b) => isShared(a) - isShared(b));
    this.shadows = quotas.filter(({ shadow }) => shadow);
    const queued = routes.findIndex((route) => route.queue);
    this.line = byRoute[queued]?.find((quota) => quota.waits && !quota.shadow);
    this.planQueue = byRoute[queued]?.length === 0 ? routes[queued]?.queue : undefined;
  }

  /** Tells apart the ways in which routes change a plan's limiter. It is empty if they do not. */
  get variant(): string {
    const changes = this.planQueue ?? this.onStoreFailure;
    this.knownVariant ??= changes ? JSON.stringify([this.planQueue, this.onStoreFailure]) : '';
    return this.knownVariant;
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
    const modes = STRICTEST_FIRST.filter((mode) =>
      matches.some((one) => one.onStoreFailure === mode),
    );
    const match = new Match([...new Set(matches.flatMap(({ routes }) => routes))], modes);
    match.exempt = matches.every(({ exempt }) => exempt);
    match.cost = Math.max(...matches.map(({ cost }) => cost));
    return match;
  }
}
