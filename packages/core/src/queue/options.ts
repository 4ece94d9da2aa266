import { checkChoice, checkCount, checkOptions } from '../input/checks';
import { type Duration, parseDuration } from '../time/duration';

/** How calls to `wait` queue. */
export interface QueueOptions {
  /** How many calls may wait on one key. Default: 10,000. */
  size?: number;
  /**
   * `'oldest-first'`, the default, lets nobody overtake, and a full queue refuses the newcomer.
   * `'newest-first'` serves the latest call first, and a full queue refuses the oldest.
   */
  order?: 'oldest-first' | 'newest-first';
  /** How long a call may wait. One that cannot pass in time is refused at once. Default: no end. */
  maxWait?: Duration;
}

export interface QueueSettings {
  readonly size: number;
  readonly newestFirst: boolean;
  readonly maxWaitMs: number;
}

export function parseQueueOptions(options: QueueOptions = {}): QueueSettings {
  checkOptions('queue', options, ['size', 'order', 'maxWait']);
  const { size = 10_000, order, maxWait = Number.POSITIVE_INFINITY } = options;
  return {
    size: checkCount('size', size),
    newestFirst: checkChoice('order', order, ['oldest-first', 'newest-first']) === 'newest-first',
    maxWaitMs: maxWait === Number.POSITIVE_INFINITY ? maxWait : parseDuration(maxWait, 'maxWait'),
  };
}
