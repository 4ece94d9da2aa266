export type { State } from './algorithms/algorithm';
export { checkOptions, InputError } from './input/checks';
export { createLimiter } from './limiter/limiter';
export type {
  Claim,
  Limiter,
  LimiterOptions,
  MemoryLimiter,
  TakeOptions,
  WaitOptions,
} from './limiter/types';
export {
  concurrency,
  fixedWindow,
  slidingCounter,
  slidingWindow,
  tokenBucket,
} from './limits/limits';
export { parseLimit } from './limits/parse-limit';
export type {
  ConcurrencyOptions,
  FixedWindowOptions,
  Limit,
  LimitInput,
  RateOptions,
  TokenBucketOptions,
} from './limits/types';
export type { QueueOptions } from './queue/options';
export type { Decision, LimitFigures } from './store/decision';
export { type MemoryStoreOptions, memoryStore } from './store/memory/memory-store';
export type { Charge, FailureMode } from './store/meter';
export type { Driver, Operation, Outcome } from './store/shared/driver';
export { type SharedStoreOptions, sharedStore } from './store/shared/shared-store';
export type { MemoryStore, Store, StoreHealth } from './store/store';
export type { Clock } from './time/clock';
export { type Duration, parseDuration } from './time/duration';
export { type ManualClock, manualClock } from './time/manual-clock';
