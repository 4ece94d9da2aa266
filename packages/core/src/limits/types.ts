import type { Duration } from '../time/duration';

/** So many per period. */
export interface RateOptions {
  /** How many a period allows. 0 refuses everything. */
  limit: number;
  /** The period. */
  per: Duration;
}

/** The options of {@link tokenBucket}. */
export interface TokenBucketOptions extends RateOptions {
  /** How many tokens the bucket holds. Default: `limit`. */
  burst?: number;
  /** `'stepped'` adds a period's tokens all at once. Default: `'continuous'`. */
  refill?: 'continuous' | 'stepped';
}

/** The options of {@link fixedWindow}. */
export interface FixedWindowOptions extends RateOptions {
  /** `'clock'` opens windows on multiples of `per` since the epoch. Default: `'first-request'`. */
  align?: 'first-request' | 'clock';
}

/** The options of {@link concurrency}. */
export interface ConcurrencyOptions {
  /** How many may be held at once. 0 refuses everything. */
  limit: number;
  /** How long a slot outlives a process that died holding it. Default: 30 s. */
  lease?: Duration;
}

/** A limit as it is written, in code or in a rules file. */
export type LimitInput =
  | ({ algorithm: 'token-bucket' } & TokenBucketOptions)
  | ({ algorithm: 'fixed-window' } & FixedWindowOptions)
  | ({ algorithm: 'sliding-window' } & RateOptions)
  | ({ algorithm: 'sliding-counter' } & RateOptions)
  | ({ algorithm: 'concurrency' } & ConcurrencyOptions);

type Checked<Input> = {
  readonly [Field in keyof Input]-?: Field extends 'per' | 'lease' ? number : Input[Field];
};

/** A checked limit: its defaults are filled in and its durations are in milliseconds. */
export type Limit = Checked<LimitInput>;

export type LimitOf<Name extends Limit['algorithm']> = Extract<Limit, { algorithm: Name }>;
