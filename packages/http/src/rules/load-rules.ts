import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkOptions, InputError, memoryStore, type Store } from '@rl/core';
import { andThen, detached, guarded, type MaybePromise, report } from '../callbacks';
import type { RequestFacts } from '../exchange';
import { checkFunctions, reject } from '../input';
import type { IpOptions } from '../keys/ip';
import { checkedKey, type KeyFunction } from '../keys/key';
import { type Charge, NO_CHARGE } from '../policy/charge';
import { enforce } from '../policy/enforce';
import { HTTP_OPTIONS, type HttpOptions, parseHttpOptions } from '../policy/options';
import type { Policy } from '../policy/policy';
import type { RulesDefinition } from './definition';
import {
  type CallerQuery,
  type Explanation,
  explain,
  type Identify,
  type Quota,
  quotasOf,
  type RequestQuery,
} from './inspect';
import { Limiters } from './limiters';
import { CachedLookup, type Lookup, type LookupCacheOptions } from './lookup';
import { Pace } from './pace';
import { unknown } from './problems';
import { readDraft } from './read-file';
import { type Caller, Rulebook } from './rulebook';
import { stampOf, watchFile } from './watch';

/** The options of {@link loadRules}: what a file cannot say, or what differs between machines. */
export interface RulesOptions<Request = unknown>
  extends HttpOptions<Request>,
    Pick<IpOptions, 'trustProxy'> {
  /** The default is a memory store, kept across reloads. */
  store?: Store;
  /** Reloads the file when it changes. */
  watch?: boolean;
  /** Takes the place of the rules' `name`. */
  name?: string;
  /** Takes the place of the rules' `key`. */
  key?: KeyFunction<Request>;
  /** Finds the plan of a key that is not among the rules' clients. */
  lookup?: Lookup;
  /** How long the lookup's answers are kept, and how many. */
  lookupCache?: LookupCacheOptions;
  /** Hears that new rules are in force. */
  onReload?: () => void;
  /** Hears of a broken file or a failed lookup. The default writes to the console. */
  onError?: (error: Error) => void;
}

/** A policy that follows a set of rules. */
export interface Rules<Request = unknown> extends Policy<Request> {
  /** Reads the rules again. If they are broken, it keeps the last, tells `onError` and says false. */
  reload(): Promise<boolean>;
  /** Says which rules a request would meet, charging nothing. */
  explain(request: RequestQuery): Promise<Explanation>;
  /** The quotas of an API key or of an address, the plan's first. An unknown key has none. */
  quotasOf(caller: CallerQuery): Promise<Quota[]>;
  /** Stops watching. The rules stay in force. */
  close(): void;
}

const OPTIONS = ['store', 'watch', 'name', 'key', 'trustProxy', 'lookup', 'lookupCache'];
const LISTENERS = ['onReload', 'onError'] as const;
/** A lookup's database that is down fails for every key, and one report a second says as much. */
const LOOKUP_REPORT_MS = 1000;

/**
 * Makes a policy from a YAML or JSON file, or from the same rules as an object. Rejects with a
 * `RulesError` that lists every problem in them.
 */
export async function loadRules<Request = unknown>(
  source: string | URL | RulesDefinition,
  options: RulesOptions<Request> = {},
): Promise<Rules<Request>> {
  checkOptions('loadRules()', options, [...OPTIONS, ...LISTENERS, ...HTTP_OPTIONS]);
  checkFunctions(options, ['key', 'lookup', ...LISTENERS]);
  const { store = memoryStore(), watch = false, name, trustProxy, onError = report } = options;
  const file = fileOf(source);
  if (typeof store?.clock !== 'object')
    reject('store', store, 'a store such as redisStore(client)');
  if (name !== undefined && !(name && typeof name === 'string')) reject('name', name, 'some text');
  if (watch !== false && (watch !== true || !file)) {
    reject('watch', watch, file ? 'true or false' : 'left out for rules given as an object');
  }
  const { callbackTimeoutMs } = parseHttpOptions(options);
  const ownKey = options.key && guarded('key', options.key, callbackTimeoutMs);

  let quietUntil = 0;
  const onLookupError = (error: Error): void => {
    if (store.clock.now() < quietUntil) return;
    quietUntil = store.clock.now() + LOOKUP_REPORT_MS;
    detached(() => onError(error));
  };
  const { lookupCache = {} } = options;
  const lookup =
    options.lookup &&
    new CachedLookup(options.lookup, lookupCache, callbackTimeoutMs, store.clock, onLookupError);

  const limiters = new Limiters(store);
  const overrides = { name, trustProxy, key: options.key, hasLookup: Boolean(lookup) };
  const read = async (): Promise<Rulebook> => {
    const pace = new Pace();
    const draft = file ? await readDraft(file, pace) : { data: source };
    return Rulebook.from(draft, overrides, limiters, pace);
  };
  const stamp = file && watch ? await stampOf(file) : undefined;
  let current = await read();

  function identify(
    book: Rulebook,
    key: string | undefined,
    facts: RequestFacts,
  ): MaybePromise<Caller> {
    const { plans } = book;
    const listed = key ? plans.ofClient(key) : undefined;
    const otherwise = plans.keysAreKnown ? undefined : plans.standard;
    if (!key || listed || !lookup) return book.caller(key, listed ?? otherwise, facts);
    return andThen(lookup.planOf(key), (planName) => {
      if (planName === undefined) return book.caller(key, otherwise, facts);
      const plan = plans.named.get(planName);
      if (!plan) {
        const fault = unknown('plan', planName, [...plans.named.keys()]);
        onLookupError(new Error(`The plan lookup gave an ${fault}`));
      }
      return book.caller(key, plan ?? plans.standard, facts);
    });
  }

  function charge(request: Request, facts: RequestFacts, cost?: number): MaybePromise<Charge> {
    // One request meets one version of the rules, even if they change while it waits.
    const book = current;
    const match = book.router.match(facts.method, facts.url);
    if (match.exempt && match.quotas.length + match.shadows.length === 0) return NO_CHARGE;
    const caller = ownKey
      ? andThen(ownKey(request, facts), (key) => identify(book, checkedKey(key), facts))
      : identify(book, book.keyOf(facts), facts);
    return andThen(caller, (found) => book.charge(match, found, facts, cost));
  }

  let reloading: Promise<unknown> = Promise.resolve();
  /** Gives the fault, if there is one. */
  function readAgain(): Promise<NodeJS.ErrnoException | undefined> {
    // One at a time, so that a slow read of an old file never replaces a newer one.
    const outcome = reloading.then(read).then(
      (book) => {
        current = book;
        detached(() => options.onReload?.());
      },
      (fault) => fault,
    );
    reloading = outcome;
    return outcome;
  }

  async function reload(): Promise<boolean> {
    const fault = await readAgain();
    if (fault) detached(() => onError(fault));
    return !fault;
  }

  async function onChange(isRetry: boolean): Promise<boolean> {
    const fault = await readAgain();
    // Such as too many open files, which passes with no change to the file.
    const mayPass = fault?.code !== undefined && fault.code !== 'ENOENT';
    if (fault && !(mayPass && isRetry)) detached(() => onError(fault));
    return !mayPass;
  }

  const identifyIn =
    (book: Rulebook): Identify =>
    (key, facts) =>
      identify(book, ownKey ? key : book.keyOf(facts), facts);
  // A copy: a request knows a policy by its options, and two sets of rules may be given the same.
  const policy = enforce({ name: () => current.name, store, charge }, { ...options });
  return Object.assign(policy, {
    reload,
    explain: (request: RequestQuery) => explain(current, identifyIn(current), request),
    quotasOf: (caller: CallerQuery) => quotasOf(current, identifyIn(current), caller),
    close: file && stamp ? watchFile(file, stamp, onChange) : () => {},
  });
}

function fileOf(source: string | URL | RulesDefinition): string | undefined {
  if (source instanceof URL) return fileURLToPath(source);
  if (typeof source === 'object' && source !== null) return undefined;
  if (typeof source !== 'string' || source === '' || source.includes('\n')) {
    throw new InputError("loadRules() takes a file's path, or the rules as an object");
  }
  // Made absolute now, in case the working directory changes before a reload.
  return resolve(source);
}
