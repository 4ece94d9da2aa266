import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Decision } from '@rl/core';
import { type MaybePromise, report } from '../callbacks';
import { admit } from '../exchanges/admit';
import { NodeExchange } from '../exchanges/node-exchange';
import { UpgradeExchange } from '../exchanges/upgrade-exchange';
import { type PolicyInput, toPolicy } from '../policy/create-policy';
import type { Decider } from '../policy/policy';
import { problem } from '../response/refusal';

declare module 'http' {
  interface IncomingMessage {
    /** The decision of the last policy that charged this request. */
    rateLimit?: Decision;
  }
}

/**
 * Limits requests on node:http. The function it returns says whether a request was admitted, and
 * calls `next` if so. Any other request has been answered.
 *
 * @example
 * const limit = rateLimit({ limits });
 * createServer((req, res) => limit(req, res, () => res.end('ok')));
 */
export function rateLimit<Request extends IncomingMessage = IncomingMessage>(
  input: PolicyInput<Request>,
): (request: Request, response: ServerResponse, next?: () => void) => MaybePromise<boolean> {
  const policy = toPolicy(input);
  return (request, response, next) =>
    run(policy, request, new NodeExchange(request, response), next);
}

/**
 * Limits a server's `upgrade` event, as {@link rateLimit} limits its requests. A concurrency slot
 * is held until the connection closes.
 */
export function rateLimitUpgrade<Request extends IncomingMessage = IncomingMessage>(
  input: PolicyInput<Request>,
): (request: Request, socket: Duplex, next?: () => void) => MaybePromise<boolean> {
  const policy = toPolicy(input);
  return (request, socket, next) =>
    run(policy, request, new UpgradeExchange(request, socket as Socket), next);
}

function run<Request>(
  policy: Decider<Request>,
  request: Request,
  exchange: NodeExchange,
  next: (() => void) | undefined,
): MaybePromise<boolean> {
  // There is no error handler to turn to, and a `next` that ignored the error would admit everyone.
  return admit(policy, request, exchange, next, (error) => {
    report(error);
    exchange.refuse(problem((error as { status?: number }).status === 503 ? 503 : 500));
  });
}
