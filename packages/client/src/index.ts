export { HTTPError, NetworkError, TimeoutError } from 'ky';
export {
  type Client,
  type ClientCallOptions,
  type ClientOptions,
  createClient,
} from './create-client';
export { createFetch } from './create-fetch';
export { RateLimitError } from './errors';
export { parseRateLimit } from './headers/parse';
export type { Quota, RateLimitInfo } from './headers/types';
export type {
  BucketStatus,
  FetchOptions,
  QuotaFetch,
  QuotaRequestInit,
  SharedLimiter,
  Status,
} from './types';
