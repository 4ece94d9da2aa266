import type { Decision, Duration, QueueOptions } from '@rl/core';
import type { MaybePromise } from '../callbacks';
import type { Refusal } from '../exchange';
import { checkFunctions, parseTimeout, reject } from '../input';
import type { HeaderFamily } from '../response/headers';
import type { DecisionEvent } from './events';

/** The options that a single policy and a set of rules have in common. */
export interface HttpOptions<Request = unknown> {
  /** Lets a request through uncounted when it gives `true`. */
  skip?: (request: Request) => MaybePromise<boolean>;
  /** What a request costs: a whole number, 0 or more. The default is 1. */
  cost?: number | ((request: Request) => MaybePromise<number | undefined>);
  /** Changes the status, headers or body of a refusal. */
  refusal?: (request: Request, decision: Decision) => MaybePromise<Partial<Refusal> | undefined>;
  /** Gives the charge back when it gives `true` for the status of the completed response. */
  refundIf?: (status: number, request: Request) => MaybePromise<boolean>;
  /** The quota headers to send. The default is both families; `false` leaves only `Retry-After`. */
  headers?: readonly HeaderFamily[] | boolean;
  /** Hears of every decision. */
  onDecision?: (event: DecisionEvent<Request>) => void;
  /** How long an async callback may take before the request fails. The default is 2 s. */
  callbackTimeout?: Duration;
  /**
   * How long a concurrency slot stays held after its caller disconnects, if the handler never ends
   * the response. The default is 30 s.
   */
  abandonAfter?: Duration;
}

/** The names in {@link HttpOptions}. */
export const HTTP_OPTIONS = [
  'skip',
  'cost',
  'refusal',
  'refundIf',
  'headers',
  'onDecision',
  'callbackTimeout',
  'abandonAfter',
] as const;

/** Checks the common options, and gives their durations in milliseconds. */
export function parseHttpOptions<Request>(options: HttpOptions<Request>): {
  callbackTimeoutMs: number;
  abandonAfterMs: number;
} {
  checkFunctions(options, ['skip', 'refusal', 'refundIf', 'onDecision']);
  if (typeof options.cost !== 'function') checkCost(options.cost);
  return {
    callbackTimeoutMs: parseTimeout('callbackTimeout', options.callbackTimeout ?? '2s'),
    abandonAfterMs: parseTimeout('abandonAfter', options.abandonAfter ?? '30s'),
  };
}

/** Checks a cost, if there is one. */
export function checkCost(cost: number | undefined): void {
  if (cost !== undefined && !(Number.isSafeInteger(cost) && cost >= 0)) {
    reject('cost', cost, 'a whole number, 0 or more');
  }
}

/** Each waiting request holds a socket, so HTTP queues are short unless the user says otherwise. */
export function httpQueue(queue: QueueOptions | undefined): QueueOptions | undefined {
  if (queue === undefined) return undefined;
  if (typeof queue !== 'object' || queue === null)
    reject('queue', queue, 'an object such as { size: 10 }');
  return { ...queue, size: queue.size ?? 100, maxWait: queue.maxWait ?? '10s' };
}
