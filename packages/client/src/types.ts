import type { Quota } from './headers/types';

/** Milliseconds, or a string such as `'500ms'`, `'30s'` or `'2m'`. */
export type Duration = number | string;

/** The part of an `@rl/core` limiter that the client uses. */
export interface SharedLimiter {
  wait(
    key: string,
    options: { cost: number; signal?: AbortSignal },
  ): Promise<{ allowed: boolean; retryAfterMs: number; release?(): unknown }>;
}

/** Options that can be set for all calls, and again for one. */
export interface AttemptOptions {
  /** The most retries of one call. By default, 8 after refusals and 3 after failures. */
  retries?: number;
  /** How long each attempt may take to bring a response, from when it is sent. Default: no limit. */
  timeout?: Duration;
  /** What sends the requests. Default: the global `fetch`. */
  fetch?: (input: RequestInfo | URL, init?: RequestInit) => Promise<Response>;
}

/** Options for `createFetch`. */
export interface FetchOptions extends AttemptOptions {
  /** The longest wait that the server may ask for. Time in the queue does not count. Default: 2m. */
  maxWait?: Duration;
  /** Names the quota that a request draws on, for APIs that limit by route. */
  bucket?: (request: Pick<Request, 'url' | 'method' | 'headers'>) => string | undefined;
  /** A limiter to pass before each request, so that a fleet can share one quota. */
  limiter?: SharedLimiter;
}

/** A call's place in the queue and its weight. */
export interface CallOptions {
  /** Higher goes first. `'high'` is 1, `'low'` is -1, and the default is 0. */
  priority?: number | RequestPriority;
  /** How much of the quota the server charges for this call. Default: 1. */
  cost?: number;
}

/** `fetch`'s options, and the client's own for one call. */
export interface QuotaRequestInit
  extends Omit<RequestInit, 'priority'>,
    AttemptOptions,
    CallOptions {}

/** What a set of calls is doing now. */
export interface Activity {
  /** Calls waiting to be sent. */
  queued: number;
  /** Calls sent and not yet answered. */
  inFlight: number;
  /** Time until the quota lets another call go, or 0 if it does now. */
  waitMs: number;
}

/** The state of one origin, credential and bucket. The credential is never shown. */
export interface BucketStatus extends Activity {
  origin: string;
  bucket?: string;
  /** The quotas last reported, with `resetAfterMs` counted down to now. */
  quotas: Quota[];
}

/** The client's state, summed up for display. `waitMs` is the longest of the buckets'. */
export interface Status extends Activity {
  /** The quota with the smallest share left. Absent until a response reports one. */
  quota?: Quota;
  buckets: BucketStatus[];
}

/** Ways to show a person what the client is doing. Both work detached from their object. */
export interface StatusSource {
  /** The state at this moment. Cheap enough to call on every animation frame. */
  status(): Status;
  /** Calls `listener` now and after each change, until the returned function is called. */
  subscribe(listener: (status: Status) => void): () => void;
}

/** A `fetch` that paces itself and retries. */
export interface QuotaFetch extends StatusSource {
  (input: RequestInfo | URL, init?: QuotaRequestInit): Promise<Response>;
}
