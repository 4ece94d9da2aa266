import type { Decision } from '@rl/core';
import type { Context, MiddlewareHandler } from 'hono';
import { FetchExchange } from '../exchanges/fetch-exchange';
import { type PolicyInput, toPolicy } from '../policy/create-policy';

declare module 'hono' {
  interface ContextVariableMap {
    /** The decision of the last policy that charged this request. */
    rateLimit: Decision | undefined;
  }
}

/** Middleware for Hono. Callbacks get the context, and the decision is `c.get('rateLimit')`. */
export function rateLimit(input: PolicyInput<Context>): MiddlewareHandler {
  const policy = toPolicy(input);
  return async (context, next) => {
    const exchange = new FetchExchange(
      context.req.raw,
      context.env,
      (decision) => context.set('rateLimit', decision),
      context,
    );
    const refusal = await policy.check(context, exchange);
    // A refusal keeps the headers of earlier middleware, such as CORS.
    const response = refusal
      ? exchange.refuse(refusal, context.res.headers)
      : await exchange.respond(() => next().then(() => context.res));
    if (response === context.res) return;
    // Unless it is cleared, Hono copies the old response's headers over the new one's.
    context.res = undefined;
    context.res = response;
  };
}
