import ky, {
  type Input,
  type KyInstance,
  type Options,
  type ResponsePromise,
  TimeoutError,
} from 'ky';
import { createFetch } from './create-fetch';
import type { CallOptions, FetchOptions, QuotaFetch, StatusSource } from './types';

/** ky's options for one call, with a priority and a cost. */
export type ClientCallOptions = Omit<Options, 'priority'> & CallOptions;

/** Options for `createClient`: ky's, and those of `createFetch`. */
export type ClientOptions = ClientCallOptions & Omit<FetchOptions, 'timeout' | 'fetch'>;

type Send = <T = unknown>(url: Input, options?: ClientCallOptions) => ResponsePromise<T>;

/** A ky instance whose calls are paced and retried by `createFetch`. */
export type Client = KyInstance &
  Send &
  Record<'get' | 'post' | 'put' | 'patch' | 'delete' | 'head', Send> &
  StatusSource;

const KY_TIMEOUT_MS = 10_000;
const KY_RETRIES = 2;

/** Makes a ky instance on top of `createFetch`. Instances made by `extend` share its quota. */
export function createClient(options: ClientOptions = {}): Client {
  const { retries, maxWait, bucket, limiter, ...kyOptions } = options;
  const quotaFetch = createFetch({ retries, maxWait, bucket, limiter });
  const client = ky
    .create(kyOptions as Options)
    .extend({ hooks: { init: [(call) => handOver(call, quotaFetch)] } });
  const { status, subscribe } = quotaFetch;
  return Object.assign(client, { status, subscribe }) as Client;
}

/**
 * Moves one call's timeout and retries from ky to `quotaFetch`. Left with ky, the timeout would
 * count time in the queue, and the two retry loops would multiply.
 */
function handOver(call: ClientCallOptions, quotaFetch: QuotaFetch): void {
  const { retry, timeout = KY_TIMEOUT_MS, priority, fetch, hooks, body } = call;
  const retries = typeof retry === 'number' ? retry : retry?.limit;
  // A hook can still force a retry, as after refreshing a token. For that ky copies the body.
  const forcible = hooks?.afterResponse?.length && !(body as ReadableStream)?.getReader;

  call.retry = { limit: forcible ? (retries ?? KY_RETRIES) : 0, shouldRetry: () => false };
  call.timeout = false;
  call.priority = undefined;
  call.fetch = (request, init) =>
    quotaFetch(request, {
      retries,
      ...init,
      priority,
      fetch: fetch as FetchOptions['fetch'],
      timeout: timeout === false ? undefined : timeout,
    }).catch((error) => {
      const timedOut = error?.name === 'TimeoutError' && !(request as Request).signal?.aborted;
      throw timedOut ? new TimeoutError(request as Request) : error;
    });
}
