import { hash } from 'node:crypto';
import type { FailureMode, Limiter, LimitInput, QueueOptions } from '@rl/core';
import type { Checker, Fields } from './checker';
import type { Pace } from './pace';
import { masked, type Path, unknown } from './problems';
import { CLIENT, isMapping, PLAN, type TOP } from './schema';

/** A caller's allowance: a named plan, or one client's changed copy of it. */
export interface Plan {
  name: string;
  limits: LimitInput[];
  queue: QueueOptions | undefined;
  onStoreFailure: FailureMode | undefined;
  shadow: boolean;
  /** Made on first use. */
  limiter: Limiter | undefined;
  /** Its limiters under routes that have their own queue. */
  variants: Map<QueueOptions, Limiter> | undefined;
}

const MOST_PLANS = 1000;

/** The plans of a set of rules, and who is on them. */
export class Plans {
  readonly named = new Map<string, Plan>();
  /** For a key that has no other. */
  readonly standard: Plan;
  /** For a caller who is counted by address. */
  readonly anonymous: Plan;
  private readonly hasDefault: boolean;
  private readonly byKey = new Map<string, Plan>();
  private readonly byDigest = new Map<string, Plan>();

  /** `keysAreKnown` is whether a key that is not listed or looked up is anonymous. */
  constructor(
    top: Fields<typeof TOP>,
    readonly keysAreKnown: boolean,
    checker: Checker,
  ) {
    const base = changed(UNLIMITED, { ...top, limits: undefined });
    for (const [given, value] of checker.entries('plans', top.plans, 'free: { limits: [...] }')) {
      if (this.named.size === MOST_PLANS) {
        checker.report(['plans'], `has more than ${MOST_PLANS}. Give clients overrides instead`);
        checker.finish();
      }
      const name = given.trim().toLowerCase();
      const path = ['plans', given];
      if (!isMapping(value) || 'plan' in value) {
        // It may be a client under the wrong heading, so its name is not repeated.
        const fix = 'A plan has "limits", and a client belongs under "clients:"';
        checker.report(['plans'], `${masked(given)} is not a plan. ${fix}`, path);
        continue;
      }
      if (this.named.has(name))
        checker.report(path, 'differs from another only in case. Rename one');
      this.named.set(name, changed({ ...base, name }, checker.fields(PLAN, value, path)));
    }
    const hasPlans = this.named.size > 0;
    if ('limits' in top) {
      if ('defaultPlan' in top || this.named.has('default')) {
        checker.report(['limits'], 'is the default plan, but there is another. Keep one of them');
      }
      this.named.set('default', changed(base, top));
    }
    const standard =
      this.find(top.defaultPlan, ['defaultPlan'], checker) ?? this.named.get('default');
    const anonymous =
      this.find(top.anonymousPlan, ['anonymousPlan'], checker) ?? this.named.get('anonymous');
    this.hasDefault = standard !== undefined || 'defaultPlan' in top;
    const placesAll = keysAreKnown && (anonymous !== undefined || 'anonymousPlan' in top);
    if (hasPlans && !this.hasDefault && !placesAll) {
      const [first] = this.named.keys();
      checker.report(['plans'], `none is the default. Add a line such as "defaultPlan: ${first}"`);
    }
    this.standard = standard ?? anonymous ?? base;
    this.anonymous = anonymous ?? this.standard;
  }

  /** Reads the list of clients, a slice at a time. `asSeen` spells a key as requests will give it. */
  async addClients(
    clients: unknown,
    asSeen: (key: string) => string | undefined,
    checker: Checker,
    pace: Pace,
  ): Promise<void> {
    const { byKey, byDigest } = this;
    const positions: number[] = [];
    let index = 0;
    for (const [given, value] of checker.entries('clients', clients, 'the-api-key: its-plan')) {
      const path = ['clients', index++];
      // A copy: a slice of the file would keep all of it in memory, and be slower to compare.
      const key = Buffer.from(given.trim()).toString();
      const plan = this.planOfClient(value, path, checker);
      const digest = /^sha-?256(?::\s*(.*))?$/i.exec(key);
      const [list, id] = digest ? [byDigest, digest[1]?.toLowerCase() ?? ''] : [byKey, asSeen(key)];
      if (digest && !/^[\da-f]{64}$/.test(id as string)) {
        checker.report(path, 'must be written "sha256:<64 hex digits>: <plan>"');
      } else if (key === '') checker.report(path, 'needs a key');
      else if (!id)
        checker.report(path, 'must be one address, since "key" is ip. A range cannot be listed');
      else if (value === null && this.named.has(/(?<=:)[^:]+$/.exec(key)?.[0] ?? ''))
        checker.report(path, 'needs a space after the colon');
      else if (list.has(id)) checker.report(path, 'this client is given twice. Remove one');
      else {
        list.set(id, plan);
        if (!digest) positions.push(index - 1);
      }
      if (pace.due) await pace.rest();
    }
    if (byDigest.size === 0) return;
    index = 0;
    for (const key of byKey.keys()) {
      const path = ['clients', positions[index++] as number];
      if (byDigest.has(hash('sha256', key))) checker.report(path, 'is also listed by its digest');
      if (pace.due) await pace.rest();
    }
  }

  /** The plan of a listed client. */
  ofClient(key: string): Plan | undefined {
    let plan = this.byKey.get(key);
    if (plan || this.byDigest.size === 0) return plan;
    plan = this.byDigest.get(hash('sha256', key));
    // Only listed keys are remembered, so this is bounded, and each is hashed once.
    if (plan) this.byKey.set(key, plan);
    return plan;
  }

  private planOfClient(value: unknown, path: Path, checker: Checker): Plan {
    if (typeof value === 'string') {
      return this.find(value.trim().toLowerCase(), path, checker) ?? this.standard;
    }
    const client = checker.fields(CLIENT, value ?? {}, path);
    if (!('plan' in client || 'limits' in client || this.hasDefault)) {
      checker.report(path, 'needs a plan, since there is no default plan');
    }
    return changed(this.find(client.plan, [...path, 'plan'], checker) ?? this.standard, client);
  }

  private find(name: string | undefined, path: Path, checker: Checker): Plan | undefined {
    if (name === undefined) return undefined;
    const plan = this.named.get(name);
    if (!plan) checker.report(path, unknown('plan', name, [...this.named.keys()]));
    return plan;
  }
}

const UNLIMITED: Plan = {
  name: 'default',
  limits: [],
  queue: undefined,
  onStoreFailure: undefined,
  shadow: false,
  limiter: undefined,
  variants: undefined,
};

function changed(plan: Plan, changes: Fields<typeof PLAN>): Plan {
  return {
    name: plan.name,
    limits: (changes.limits as LimitInput[] | undefined) ?? plan.limits,
    queue: changes.queue ?? plan.queue,
    onStoreFailure: changes.onStoreFailure ?? plan.onStoreFailure,
    shadow: changes.shadow ?? plan.shadow,
    limiter: undefined,
    variants: undefined,
  };
}
