import {
  checkOptions,
  createLimiter,
  InputError,
  type Limiter,
  type LimiterOptions,
} from '@rl/core';
import { andThen, guarded, isPromise } from '../callbacks';
import { checkFunctions, reject } from '../input';
import { ip } from '../keys/ip';
import { anonymousKey, checkedKey, identifiedKey, type KeyFunction } from '../keys/key';
import { enforce, type Source } from './enforce';
import { HTTP_OPTIONS, type HttpOptions, httpQueue, parseHttpOptions } from './options';
import type { Decider, Policy } from './policy';

/** A limiter's options, and how to apply it to requests. */
export interface PolicyOptions<Request = unknown> extends LimiterOptions, HttpOptions<Request> {
  /** Whose quota a request uses. The default is `ip()`. */
  key?: KeyFunction<Request>;
  /** Counts, and reports what it would refuse, but refuses nothing and sends no headers. */
  shadow?: boolean;
}

/** What every adapter takes: a policy, a set of rules, or the options for a new policy. */
export type PolicyInput<Request = unknown> = Decider<Request> | PolicyOptions<Request>;

const OPTIONS = ['name', 'limits', 'store', 'onStoreFailure', 'queue', 'key', 'shadow'];

/** Makes a policy. Its `limiter` can peek at, reset or block an API key or an `ip()` address. */
export function createPolicy<Request = unknown>(
  options: PolicyOptions<Request>,
): Policy<Request> & { readonly limiter: Limiter } {
  checkOptions('a policy', options, [...OPTIONS, ...HTTP_OPTIONS]);
  checkFunctions(options, ['key']);
  const { name, limits, store, onStoreFailure, queue, shadow = false } = options;
  if (typeof shadow !== 'boolean') reject('shadow', shadow, 'true or false');
  const limiter: Limiter = createLimiter({
    name,
    limits,
    store,
    onStoreFailure,
    queue: httpQueue(queue),
  });
  const key: KeyFunction<Request> = options.key ?? ip();
  const keyOf = guarded('key', key, parseHttpOptions(options).callbackTimeoutMs);
  const addressOf = key.fallback ?? ip();
  const waits = queue !== undefined;

  const source: Source<Request> = {
    name: () => limiter.name,
    store: limiter.store,
    charge: (request, facts, cost = 1) =>
      andThen(keyOf(request, facts), (answer) => {
        const given = checkedKey(answer);
        const claim = {
          limiter,
          key: given ? identifiedKey(given) : anonymousKey(addressOf(request, facts)),
          cost,
        };
        return shadow
          ? { main: undefined, also: undefined, waits, shadows: [claim], plan: undefined }
          : { main: claim, also: undefined, waits, shadows: undefined, plan: undefined };
      }),
  };
  return Object.assign(enforce(source, options), { limiter });
}

/** The policy that an adapter was given, or a new one from its options. */
export function toPolicy<Request>(input: PolicyInput<Request>): Decider<Request> {
  if (isPromise(input as unknown)) {
    throw new InputError('rateLimit() was given a promise. Await loadRules() first.');
  }
  const isPolicy = typeof (input as Decider<Request> | undefined)?.check === 'function';
  return isPolicy ? (input as Decider<Request>) : createPolicy(input as PolicyOptions<Request>);
}
