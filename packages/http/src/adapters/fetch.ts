import type { Decision } from '@rl/core';
import { FetchExchange } from '../exchanges/fetch-exchange';
import { reject } from '../input';
import { type PolicyInput, toPolicy } from '../policy/create-policy';

/** A request that carries the decision of the last policy that charged it. */
export type LimitedRequest<R extends Request = Request> = R & { rateLimit?: Decision };

/**
 * Wraps a `(Request) => Response` handler, such as a Next.js route. Further arguments are passed on.
 *
 * @example
 * export const GET = rateLimit({ limits, key: apiKey() }, () => Response.json({ ok: true }));
 */
export function rateLimit<R extends Request = Request, Rest extends unknown[] = []>(
  input: PolicyInput<R>,
  handler: (request: LimitedRequest<R>, ...rest: Rest) => Response | Promise<Response>,
): (request: R, ...rest: Rest) => Promise<Response> {
  const policy = toPolicy(input);
  if (typeof handler !== 'function') reject('handler', handler, 'the function to limit');
  return async (request: LimitedRequest<R>, ...rest) => {
    const exchange = new FetchExchange(request, rest[0], (decision) => {
      request.rateLimit = decision;
    });
    const refusal = await policy.check(request, exchange);
    return refusal ? exchange.refuse(refusal) : exchange.respond(() => handler(request, ...rest));
  };
}
