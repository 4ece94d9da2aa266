import { buildLimit } from './parse-limit';
import type {
  ConcurrencyOptions,
  FixedWindowOptions,
  Limit,
  RateOptions,
  TokenBucketOptions,
} from './types';

/** Holds `burst` tokens, starts full and gains `limit` every `per`. Choose it to allow bursts. */
export function tokenBucket(options: TokenBucketOptions): Limit {
  return buildLimit('token-bucket', options);
}

/** Counts `limit` per window. Twice that can pass around the moment when one window ends. */
export function fixedWindow(options: FixedWindowOptions): Limit {
  return buildLimit('fixed-window', options);
}

/** An exact log: no span of `per` ever holds more than `limit`. */
export function slidingWindow(options: RateOptions): Limit {
  return buildLimit('sliding-window', options);
}

/** Estimates a sliding window in constant memory, from this window's count and the last one's. */
export function slidingCounter(options: RateOptions): Limit {
  return buildLimit('sliding-counter', options);
}

/** At most `limit` held at once, each until its decision's `release()`. */
export function concurrency(options: ConcurrencyOptions): Limit {
  return buildLimit('concurrency', options);
}
