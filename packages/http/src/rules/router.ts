import { Match } from './match';
import { ANY, REST, readingsOf } from './paths';
import type { Route } from './routes';

/** The routes whose patterns start alike. */
class Branch {
  readonly named = new Map<string, Branch>();
  any: Branch | undefined;
  /** The routes that end here, and those that take the rest of the path. */
  readonly ends: Route[] = [];
  readonly rests: Route[] = [];

  /** The branch named by a part of a path, in any letter case. */
  child(path: string, start: number, end: number): Branch | undefined {
    if (this.named.size === 0) return undefined;
    const name = path.slice(start, end);
    return this.named.get(name) ?? this.named.get(name.toLowerCase());
  }
}

/** A path that every server reads as it is written, followed by a query or by nothing. */
const PLAIN_PATH = /(?:\/[\w~-][\w.~-]*)+(?=\/?(?:\?|$))/y;

/** Finds a request's routes in time that depends on its path, not on how many routes there are. */
export class Router {
  private readonly root = new Branch();
  private readonly none = new Match([]);

  constructor(readonly routes: Route[]) {
    // At one path, a route for a method is more specific than one for all, and HEAD than GET.
    const rank = ({ methods }: Route): number => (methods ? Number(!methods.includes('HEAD')) : 2);
    // An exemption comes last among equals, so that it lifts only what is less specific.
    const lifts = ({ exempt }: Route): number => Number(exempt === true);
    for (const route of routes.toSorted((a, b) => rank(a) - rank(b) || lifts(a) - lifts(b))) {
      for (const pattern of route.patterns) {
        let branch = this.root;
        for (const segment of pattern) {
          if (segment !== REST) branch = grow(branch, segment);
        }
        (pattern.at(-1) === REST ? branch.rests : branch.ends).push(route);
      }
    }
  }

  /** The routes that apply to a request. */
  match(method: string, target: string): Match {
    if (this.routes.length === 0) return this.none;
    PLAIN_PATH.lastIndex = 0;
    if (PLAIN_PATH.test(target)) {
      return walk(this.root, target, 0, PLAIN_PATH.lastIndex, method, this.none);
    }
    const matches = readingsOf(target).map((path) =>
      walk(this.root, path, 0, path.length, method, this.none),
    );
    return new Set(matches).size === 1 ? (matches[0] as Match) : Match.strictest(matches);
  }
}

function grow(branch: Branch, segment: string | typeof ANY): Branch {
  if (segment === ANY) {
    branch.any ??= new Branch();
    return branch.any;
  }
  const next = branch.named.get(segment) ?? new Branch();
  branch.named.set(segment, next);
  return next;
}

/**
 * Matches the path between `start`, a slash, and `end`. It visits a name before a parameter and
 * both before `*`, which is the order of specificity.
 */
function walk(
  branch: Branch,
  path: string,
  start: number,
  end: number,
  method: string,
  found: Match,
): Match {
  let match = found;
  if (start === end) {
    match = add(match, branch.ends, method);
  } else {
    let next = start + 1;
    while (next < end && path[next] !== '/') next++;
    const named = branch.child(path, start + 1, next);
    if (named) match = walk(named, path, next, end, method, match);
    if (branch.any) match = walk(branch.any, path, next, end, method, match);
  }
  return add(match, branch.rests, method);
}

function add(found: Match, routes: Route[], method: string): Match {
  let match = found;
  for (const route of routes) {
    const { methods } = route;
    if (!methods || methods.includes(method) || (method === 'HEAD' && methods.includes('GET'))) {
      match = match.and(route);
    }
  }
  return match;
}
