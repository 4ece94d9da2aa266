import type { Store, StoreHealth } from '@rl/core';
import type { MaybePromise } from '../callbacks';
import type { Exchange, Refusal } from '../exchange';
import type { DecisionEvent } from './events';

/** Quotas, and how requests use them. One policy on many routes, or frameworks, is one quota. */
export interface Policy<Request = unknown> {
  readonly name: string;
  readonly store: Store;
  /**
   * Decides a request and sets its quota headers. Gives the response to send if it is refused.
   * Adapters call this.
   */
  readonly check: (request: Request, exchange: Exchange) => MaybePromise<Refusal | undefined>;
  /** Calls `listener` once for each decision. Returns a function that stops it. */
  onDecision<Seen extends Request = Request>(
    listener: (event: DecisionEvent<Seen>) => void,
  ): () => void;
  /** Calls `listener` when the store fails or recovers. Returns a function that stops it. */
  onHealthChange(listener: (health: StoreHealth) => void): () => void;
}

/** All that an adapter needs of a policy. */
export type Decider<Request> = Pick<Policy<Request>, 'check'>;
