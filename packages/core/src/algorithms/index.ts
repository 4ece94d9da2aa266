import type { Limit } from '../limits/types';
import type { Algorithm } from './algorithm';
import { Block } from './block';
import { Concurrency } from './concurrency';
import { FixedWindow } from './fixed-window';
import { SlidingCounter } from './sliding-counter';
import { SlidingWindow } from './sliding-window';
import { TokenBucket } from './token-bucket';

/** What a store keeps state for: a limit, or the ban that `block()` sets. */
export type Rule = Limit | { readonly algorithm: 'block' };

export function algorithmFor(rule: Rule): Algorithm {
  switch (rule.algorithm) {
    case 'token-bucket':
      return new TokenBucket(rule);
    case 'fixed-window':
      return new FixedWindow(rule);
    case 'sliding-window':
      return new SlidingWindow(rule);
    case 'sliding-counter':
      return new SlidingCounter(rule);
    case 'concurrency':
      return new Concurrency(rule);
    case 'block':
      return new Block();
  }
}
