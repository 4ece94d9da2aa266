import type { Claim, Limiter, QueueOptions } from '@rl/core';
import type { RequestFacts } from '../exchange';
import { addressKey } from '../keys/address';
import { headerKey, keyIn } from '../keys/api-key';
import { type IpOptions, ip } from '../keys/ip';
import { anonymousKey, identifiedKey, type KeyFunction } from '../keys/key';
import type { Charge } from '../policy/charge';
import { Checker } from './checker';
import type { Limiters } from './limiters';
import type { Match } from './match';
import type { Pace } from './pace';
import { type Plan, Plans } from './plans';
import type { Draft } from './read-file';
import { Router } from './router';
import { checkCosts, type RouteQuota, readRoutes } from './routes';
import { TOP } from './schema';

/** What the program adds to the rules, or puts in place of theirs. */
export interface Overrides extends Pick<IpOptions, 'trustProxy'> {
  name?: string;
  key?: Pick<KeyFunction, 'fallback'>;
  hasLookup: boolean;
}

/** Whose request it is. */
export interface Caller {
  plan: Plan;
  /** The key of their quotas in the store. */
  key: string;
  anonymous: boolean;
}

const EVERYONE = 'everyone';

/** One version of the rules, checked and indexed. A reload makes another. */
export class Rulebook {
  private constructor(
    readonly name: string,
    readonly plans: Plans,
    readonly router: Router,
    /** The header that holds the key. Without one, the address is the key. */
    readonly header: string | undefined,
    /** Whether callers are known by anything but their address. */
    readonly readsKeys: boolean,
    readonly addressOf: (request: unknown, facts: RequestFacts) => string,
    private readonly limiters: Limiters,
  ) {}

  /** Checks a draft, and throws a `RulesError` that lists all that is wrong with it. */
  static async from(
    draft: Draft,
    overrides: Overrides,
    limiters: Limiters,
    pace: Pace,
  ): Promise<Rulebook> {
    const checker = new Checker(draft);
    const top = checker.fields(TOP, draft.data ?? {}, []);
    if (!('limits' in top || top.plans || top.routes)) {
      checker.report([], 'nothing is limited. Add "limits", "plans" or "routes"');
    }
    const listsKeys = 'clients' in top || overrides.hasLookup;
    if (listsKeys && !('key' in top || overrides.key)) {
      checker.report(
        [],
        'clients are known by a key. Add a line such as "key: { header: X-API-Key }"',
      );
    }
    const name = overrides.name ?? top.name ?? 'default';
    const plans = new Plans(top, listsKeys && top.unknownKeys !== 'default-plan', checker);
    const routes = readRoutes(top, name, limiters, checker);
    const header = top.key?.header?.toLowerCase();
    const asSeen = (key: string): string | undefined => {
      if (overrides.key || !top.key) return key;
      return header ? keyIn(header, key) : addressKey(key, top.ipv6Prefix);
    };
    await plans.addClients(top.clients, asSeen, checker, pace);
    checkCosts(routes, plans, checker);
    checker.finish();

    const { trustProxy = top.trustProxy } = overrides;
    const addressOf = overrides.key?.fallback ?? ip({ trustProxy, ipv6Prefix: top.ipv6Prefix });
    const readsKeys = Boolean(header ?? overrides.key);
    return new Rulebook(name, plans, new Router(routes), header, readsKeys, addressOf, limiters);
  }

  /** The key that a request gives, by the rules' own `key`. */
  keyOf(facts: RequestFacts): string | undefined {
    return this.header ? headerKey(facts, this.header) : this.addressOf(undefined, facts);
  }

  /** The caller who has this key and plan, or without either, the one at the request's address. */
  caller(key: string | undefined, plan: Plan | undefined, facts: RequestFacts): Caller {
    return key && plan
      ? { plan, key: identifiedKey(key), anonymous: false }
      : { plan: this.plans.anonymous, key: this.addressKey(facts), anonymous: true };
  }

  /** What a request is charged. Its cost falls on the plan; a route's limits count requests. */
  charge(match: Match, caller: Caller, facts: RequestFacts, cost = match.cost): Charge {
    const { plan } = caller;
    const limiter = match.exempt ? undefined : this.limiterOf(plan, match.planQueue);
    const own = limiter && { limiter, key: caller.key, cost };
    let main: Claim | undefined = plan.shadow ? undefined : own;
    let waits = main !== undefined && (match.planQueue ?? plan.queue) !== undefined;
    let also: Claim[] | undefined;
    let shadows: Claim[] | undefined = plan.shadow && own ? [own] : undefined;

    for (const quota of match.quotas) {
      let claim = this.claim(quota, caller, facts);
      // The request waits in the main claim's line. With no line, the last claim is the main one.
      if (!main || !waits || quota === match.line) {
        const before = main;
        main = claim;
        waits = quota === match.line;
        if (!before) continue;
        claim = before;
      }
      also ??= [];
      also.push(claim);
    }
    for (const quota of match.shadows) {
      shadows ??= [];
      shadows.push(this.claim(quota, caller, facts));
    }
    return { main, also, waits, shadows, plan: plan.name, onStoreFailure: match.onStoreFailure };
  }

  /** What a route's quota takes for a request. */
  claim({ limiter, by }: RouteQuota, caller: Caller, facts: RequestFacts): Claim {
    if (by === 'caller') return { limiter, key: caller.key, cost: 1 };
    if (by === 'everyone') return { limiter, key: EVERYONE, cost: 1 };
    const given = by === 'address' ? undefined : headerKey(facts, by.header);
    return { limiter, key: given ? identifiedKey(given) : this.addressKey(facts), cost: 1 };
  }

  /** A plan's limiter. All plans have one name, so usage follows a client from plan to plan. */
  limiterOf(plan: Plan, queue?: QueueOptions): Limiter | undefined {
    if (plan.limits.length === 0) return undefined;
    if (!queue) {
      plan.limiter ??= this.limiters.get({ ...plan, name: this.name });
      return plan.limiter;
    }
    plan.variants ??= new Map();
    let limiter = plan.variants.get(queue);
    if (!limiter) {
      limiter = this.limiters.get({ ...plan, name: this.name, queue });
      plan.variants.set(queue, limiter);
    }
    return limiter;
  }

  private addressKey(facts: RequestFacts): string {
    return anonymousKey(this.addressOf(undefined, facts));
  }
}
