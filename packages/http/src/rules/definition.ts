import type { FailureMode, LimitInput, QueueOptions } from '@rl/core';
import type { IpOptions } from '../keys/ip';

/** Where a caller's key is: in a header, or their address is their key. */
export type KeyDefinition = 'ip' | { header: string };

/** A caller's allowance. */
export interface PlanDefinition {
  /** An empty list is no limit. */
  limits: LimitInput | readonly LimitInput[];
  /** Makes a request wait for room instead of being refused. */
  queue?: QueueOptions;
  /** What to do while the store fails. */
  onStoreFailure?: FailureMode;
  /** Counts and reports, but refuses nothing. */
  shadow?: boolean;
}

/** A client's plan, and the parts of it that are replaced for this client. */
export interface ClientDefinition extends Partial<PlanDefinition> {
  /** The default plan, if left out. */
  plan?: string;
}

/** What holds for some requests, beside their caller's plan. */
export interface RouteDefinition extends Partial<PlanDefinition> {
  /** Names its quota in headers and in the store. The default is its method and path. */
  name?: string;
  /** Every method, if left out. `GET` covers `HEAD`. */
  method?: string | readonly string[];
  /** Such as `/items/:id`, or `/admin/*` for `/admin` and all under it. */
  path: string | readonly string[];
  /** What a request takes from its caller's plan. The default is 1. */
  cost?: number;
  /** Limits on each caller's requests to this route. */
  limits?: LimitInput | readonly LimitInput[];
  /** Limits on all callers' requests together. */
  sharedLimits?: LimitInput | readonly LimitInput[];
  /** Counts `limits` by something other than the caller's key. */
  key?: KeyDefinition;
  /** Frees the route from the plan and from wider routes. `false` takes back a wider one's. */
  exempt?: boolean;
}

/**
 * A rules file, as an object. `limits` is the default plan's; `queue` and `shadow` are defaults for
 * every plan, and `shadow` and `onStoreFailure` for every route too.
 */
export interface RulesDefinition extends Partial<PlanDefinition>, IpOptions {
  /** Rules with one name on one store share their counts. The default is `default`. */
  name?: string;
  /** The default is `ip`. */
  key?: KeyDefinition;
  plans?: Record<string, PlanDefinition>;
  /** The plan of a key that has no other, in place of top-level `limits`. */
  defaultPlan?: string;
  /** The plan of callers counted by address. The default is `anonymous`, else the default plan. */
  anonymousPlan?: string;
  /** Whether a key that is not among the clients is anonymous, the default, or has a quota. */
  unknownKeys?: 'anonymous' | 'default-plan';
  /** By key, or by `sha256:` and the key's digest in hex. */
  clients?: Record<string, string | ClientDefinition>;
  routes?: readonly RouteDefinition[];
}
