import { type Claim, checkOptions, InputError, type Limiter } from '@rl/core';
import type { MaybePromise } from '../callbacks';
import type { RequestFacts } from '../exchange';
import { reject } from '../input';
import { parseAddress } from '../keys/address';
import type { Caller, Rulebook } from './rulebook';

/** A caller, as someone on call would name them. */
export interface CallerQuery {
  /** The API key itself. */
  key?: string;
  address?: string;
}

/** A request to explain. */
export interface RequestQuery extends CallerQuery {
  /** The default is `GET`. */
  method?: string;
  /** A path or a URL. */
  path: string;
  headers?: Record<string, string>;
}

/** One count in the store. Pass `key` to the limiter's `peek`, `reset` or `block`. */
export interface Quota {
  limiter: Limiter;
  /** It holds the API key, so keep it out of logs. */
  key: string;
  shadow: boolean;
}

/** The rules that a request would meet. */
export interface Explanation {
  plan: string;
  /** Whether the caller is counted by address, having no key or an unknown one. */
  anonymous: boolean;
  /** Whether a route frees the request from the plan. */
  exempt: boolean;
  /** The names of its routes, the most specific first. */
  routes: string[];
  /** Whether it would wait for room instead of being refused. */
  queues: boolean;
  quotas: (Quota & { cost: number })[];
}

/** Finds the caller who gives a key. */
export type Identify = (key: string | undefined, facts: RequestFacts) => MaybePromise<Caller>;

/** Stands in when no address is given. It is reserved for documentation. */
const ANY_ADDRESS = '192.0.2.1';

/** Says which rules a request would meet, charging nothing. */
export async function explain(
  book: Rulebook,
  identify: Identify,
  query: RequestQuery,
): Promise<Explanation> {
  checkOptions('explain()', query, ['method', 'path', 'key', 'address', 'headers']);
  if (typeof query.path !== 'string') reject('path', query.path, "a path such as '/items'");
  const facts = factsOf(book, query);
  const match = book.router.match(facts.method, facts.url);
  const caller = await identify(query.key, facts);
  const { main, also = [], shadows = [], waits } = book.charge(match, caller, facts);
  const describe = (claims: Claim[], shadow: boolean): Explanation['quotas'] =>
    claims.map(({ limiter, key, cost = 1 }) => ({ limiter, key, cost, shadow }));
  return {
    plan: caller.plan.name,
    anonymous: caller.anonymous,
    exempt: match.exempt,
    routes: match.routes.map(({ name }) => name),
    queues: waits,
    quotas: [...describe(main ? [...also, main] : [], false), ...describe(shadows, true)],
  };
}

/** Every quota that is a key's own, or an address's: the plan's first, and then the routes'. */
export async function quotasOf(
  book: Rulebook,
  identify: Identify,
  query: CallerQuery,
): Promise<Quota[]> {
  checkOptions('quotasOf()', query, ['key', 'address']);
  const byKey = query.key !== undefined;
  if (byKey === (query.address !== undefined)) {
    throw new InputError('quotasOf() takes either a key or an address');
  }
  const facts = factsOf(book, { ...query, path: '/' });
  const caller = await identify(query.key, facts);
  if (byKey && (caller.anonymous || !book.readsKeys)) return [];
  const limiter = book.limiterOf(caller.plan);
  const routes = book.router.routes
    .flatMap((route) => route.quotas)
    .filter(({ by }) => {
      if (by === 'caller' || by === 'everyone') return by === 'caller';
      return !byKey || (by !== 'address' && by.header === book.header);
    })
    .map((quota) => {
      const { key } = book.claim(quota, caller, facts);
      return { limiter: quota.limiter, key, shadow: quota.shadow };
    });
  return limiter ? [{ limiter, key: caller.key, shadow: caller.plan.shadow }, ...routes] : routes;
}

function factsOf(book: Rulebook, query: RequestQuery): RequestFacts {
  const { method = 'GET', path, key, address = ANY_ADDRESS } = query;
  if (typeof address !== 'string' || !parseAddress(address)) {
    reject('address', address, 'an IPv4 or IPv6 address');
  }
  const headers = new Headers(query.headers);
  return {
    method: method.toUpperCase(),
    url: path,
    peerAddress: address,
    clientAddress: address,
    header: (name) => (name === book.header ? key : undefined) ?? headers.get(name) ?? undefined,
  };
}
