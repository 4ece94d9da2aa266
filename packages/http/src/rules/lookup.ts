import { hash } from 'node:crypto';
import { type Clock, checkOptions, type Duration, parseDuration } from '@rl/core';
import { LRUCache } from 'lru-cache';
import { guarded, type MaybePromise } from '../callbacks';
import { reject } from '../input';

/** Gives the name of a key's plan, or nothing for a key that does not exist. */
export type Lookup = (key: string) => MaybePromise<string | null | undefined>;

/** How the answers of a lookup are kept. */
export interface LookupCacheOptions {
  /** How long an answer is used. The default is 1 minute, and at most 10 s for "no such key". */
  ttl?: Duration;
  /** How many keys are remembered. The default is 100,000. */
  size?: number;
}

interface Answer {
  plan: string | undefined;
  until: number;
  /** Whether the last try failed, so that this is an older answer. */
  isStale: boolean;
}

const MOST_IN_FLIGHT = 1000;
const MOST_UNKNOWN = 10_000;
const UNKNOWN_MS = 10_000;
const RETRY_MS = 1000;
const DIGEST_LENGTH = 64;

/** Asks a lookup as seldom as it can, and never fails: without an answer a key is unknown. */
export class CachedLookup {
  private readonly lookup: Lookup;
  private readonly ttlMs: number;
  private readonly known: LRUCache<string, Answer>;
  /** Apart, so that a flood of made-up keys pushes out no real one. */
  private readonly unknown = new LRUCache<string, Answer>({ max: MOST_UNKNOWN });
  private readonly inFlight = new Map<string, Promise<string | undefined>>();

  constructor(
    lookup: Lookup,
    options: LookupCacheOptions,
    timeoutMs: number,
    private readonly clock: Clock,
    private readonly onError: (error: Error) => void,
  ) {
    checkOptions('lookupCache', options, ['ttl', 'size']);
    const { ttl = '1m', size = 100_000 } = options;
    if (!Number.isInteger(size) || size < 1 || size > 10_000_000) {
      reject('size', size, 'a whole number from 1 to 10,000,000');
    }
    this.lookup = guarded('lookup', lookup, timeoutMs);
    this.ttlMs = parseDuration(ttl, 'ttl');
    this.known = new LRUCache({ max: size });
  }

  /** The name of a key's plan, in lower case. A remembered one comes without a promise. */
  planOf(key: string): MaybePromise<string | undefined> {
    const id = key.length < DIGEST_LENGTH ? key : hash('sha256', key);
    const last = this.known.get(id) ?? this.unknown.get(id);
    if (last && last.until > this.clock.now()) return last.plan;
    let pending = this.inFlight.get(id);
    if (!pending) {
      if (this.inFlight.size >= MOST_IN_FLIGHT) return last?.plan;
      pending = this.ask(key, id, last?.plan).finally(() => this.inFlight.delete(id));
      this.inFlight.set(id, pending);
    }
    // While the lookup is failing, a known key does not wait for each new try.
    return last?.isStale && last.plan ? last.plan : pending;
  }

  private async ask(key: string, id: string, last?: string): Promise<string | undefined> {
    let plan = last;
    let forMs = RETRY_MS;
    let isStale = false;
    try {
      const answer = (await this.lookup(key)) ?? '';
      if (typeof answer !== 'string') throw new Error(`it gave type ${typeof answer}, not a name`);
      plan = answer.trim().toLowerCase() || undefined;
      forMs = plan ? this.ttlMs : Math.min(this.ttlMs, UNKNOWN_MS);
    } catch (error) {
      isStale = true;
      // Only the message is passed on, and without the key, which drivers like to quote.
      const cause = String((error as Error).message).replaceAll(key, '[key]');
      this.onError(new Error(`The plan lookup failed: ${cause}`));
    }
    (plan ? this.unknown : this.known).delete(id);
    (plan ? this.known : this.unknown).set(id, { plan, until: this.clock.now() + forMs, isStale });
    return plan;
  }
}
