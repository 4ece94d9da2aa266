import {
  concurrency,
  fixedWindow,
  type Limit,
  slidingCounter,
  slidingWindow,
  tokenBucket,
} from '@rl/core';

export const KEYS = 50_000;

// Roomy enough that nobody is refused, so every call writes.
export const LIMIT = 10_000;
export const WINDOW_MS = 60_000;
/** For races in which no contender's key may expire between its turns. */
export const DAY_MS = 86_400_000;
const rate = { limit: LIMIT, per: WINDOW_MS };

export const rateLimits: Record<string, Limit[]> = {
  'token bucket': [tokenBucket({ limit: 100, per: WINDOW_MS, burst: LIMIT })],
  'fixed window': [fixedWindow(rate)],
  'sliding counter': [slidingCounter(rate)],
  'sliding window': [slidingWindow(rate)],
  'two limits': [tokenBucket({ limit: 100, per: WINDOW_MS, burst: LIMIT }), fixedWindow(rate)],
};

export const slots: Limit[] = [concurrency({ limit: LIMIT })];
