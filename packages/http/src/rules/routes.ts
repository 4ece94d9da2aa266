import type { FailureMode, Limiter, LimitInput, QueueOptions } from '@rl/core';
import { SHARED_SUFFIX } from '../response/headers';
import type { Checker, Fields } from './checker';
import type { Limiters } from './limiters';
import { type Pattern, parsePattern } from './paths';
import type { Plans } from './plans';
import { expected, ROUTE, type TOP } from './schema';

/** A route, ready to be matched. */
export interface Route {
  name: string;
  /** Every method, if absent. */
  methods: string[] | undefined;
  patterns: Pattern[];
  /** Absent where the route leaves it to wider ones. */
  exempt: boolean | undefined;
  cost: number | undefined;
  queue: QueueOptions | undefined;
  onStoreFailure: FailureMode | undefined;
  quotas: RouteQuota[];
}

/** The limits that a route has for each caller, or for all of them together. */
export interface RouteQuota {
  limiter: Limiter;
  /** What it is counted by. A header stands for its value, or for the address without one. */
  by: 'caller' | 'address' | 'everyone' | { header: string };
  shadow: boolean;
  /** Whether requests wait in its queue. */
  waits: boolean;
}

const MOST_ROUTES = 10_000;

/** Checks the routes and makes their limiters, whose names start with `prefix`. */
export function readRoutes(
  top: Fields<typeof TOP>,
  prefix: string,
  limiters: Limiters,
  checker: Checker,
): Route[] {
  const list = top.routes ?? [];
  if (!Array.isArray(list) || list.length > MOST_ROUTES) {
    const what = `a list of up to ${MOST_ROUTES} entries such as "- path: /search"`;
    checker.report(['routes'], expected(what, list));
    return [];
  }
  const all = list.map((value, index) => checker.fields(ROUTE, value, ['routes', index]));
  const enforced = new Set(all.filter((fields) => !fields.shadow && hasLimits(fields)).map(nameOf));
  const taken = new Set<string>();

  return all.map((fields, index) => {
    const report = (message: string): void => checker.report(['routes', index], message);
    // A tighter limit is tried out beside the one in force, and must not share its count.
    const name = nameOf(fields) + (fields.shadow && enforced.has(nameOf(fields)) ? ' shadow' : '');
    if (fields.exempt && (hasLimits(fields) || 'cost' in fields || 'queue' in fields)) {
      report('is exempt, so it cannot have limits, a cost or a queue. Remove one or the other');
    }
    if ('key' in fields && !('limits' in fields)) report('has a key but no limits to count by it');

    const shadow = fields.shadow ?? top.shadow ?? false;
    const quotas: RouteQuota[] = [];
    const addQuota = (limits: unknown[] | undefined, by: RouteQuota['by'], last: boolean): void => {
      if (!limits?.length || !fields.path) return;
      const id = `${prefix}:${name}${by === 'everyone' ? SHARED_SUFFIX : ''}`;
      if (taken.has(id)) report('has the same name as an earlier route. Merge them or add a name');
      taken.add(id);
      const queue = last ? fields.queue : undefined;
      const onStoreFailure = fields.onStoreFailure ?? top.onStoreFailure;
      const limiter = limiters.get({
        name: id,
        limits: limits as LimitInput[],
        queue,
        onStoreFailure,
      });
      quotas.push({ limiter, by, shadow, waits: queue !== undefined });
    };
    addQuota(fields.limits, countedBy(fields.key), !fields.sharedLimits?.length);
    addQuota(fields.sharedLimits, 'everyone', true);

    // A route in shadow mode leaves the rules in force as they were.
    const inForce = fields.shadow ? {} : fields;
    // A cost falls on the plan, so it takes back a wider route's exemption.
    const { cost, queue, onStoreFailure, exempt = cost ? false : undefined } = inForce;
    const patterns = (fields.path ?? []).map((path) => parsePattern(path) as Pattern);
    return { name, methods: fields.method, patterns, exempt, cost, queue, onStoreFailure, quotas };
  });
}

/** A cost falls on all the limits of a plan, which is seldom meant for its slots. */
export function checkCosts(routes: Route[], plans: Plans, checker: Checker): void {
  for (const { name, limits, shadow } of plans.named.values()) {
    const held = limits.filter(({ algorithm }) => algorithm === 'concurrency');
    if (shadow || held.length === 0) continue;
    const slots = Math.min(...held.map(({ limit }) => limit));
    const index = slots > 0 ? routes.findIndex(({ cost = 1 }) => cost > slots) : -1;
    if (index === -1) continue;
    checker.report(
      ['routes', index, 'cost'],
      `takes more than the ${slots} slots of plan "${name}". To count requests, move that concurrency limit to a route such as /*`,
    );
  }
}

function hasLimits(fields: Fields<typeof ROUTE>): boolean {
  return 'limits' in fields || 'sharedLimits' in fields;
}

function nameOf({ name, method, path = [] }: Fields<typeof ROUTE>): string {
  const paths = path.map((text) => text.toLowerCase().replace(/(?<=.)\/$/, '')).join('+');
  return name ?? (method ? `${method.toSorted().join('+')} ${paths}` : paths);
}

function countedBy(key: { header?: string } | undefined): RouteQuota['by'] {
  if (!key) return 'caller';
  return key.header ? { header: key.header.toLowerCase() } : 'address';
}
