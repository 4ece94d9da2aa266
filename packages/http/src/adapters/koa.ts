import type { Decision } from '@rl/core';
import type { Context, Middleware } from 'koa';
import type { Refusal } from '../exchange';
import { NodeExchange, setHeaders } from '../exchanges/node-exchange';
import { finalStatus, onClose } from '../exchanges/node-lifetime';
import { type PolicyInput, toPolicy } from '../policy/create-policy';
import { EXPOSE, QUOTA_HEADERS } from '../response/headers';
import { bodyText } from '../response/refusal';

class KoaExchange extends NodeExchange {
  /** The middleware further in. Unlike Express, Koa tells when it has finished. */
  handler: Promise<unknown> | undefined;

  constructor(private readonly context: Context) {
    super(context.req, context.res);
  }

  override get url(): string {
    return this.context.originalUrl;
  }

  override get clientAddress(): string | undefined {
    return this.context.ip || undefined;
  }

  override publish(decision: Decision): void {
    this.context.state.rateLimit = decision;
  }

  override onFinish(listener: (status: number | undefined) => void): void {
    onClose(this.incoming, this.response, () => {
      const status = finalStatus(this.response);
      const finish = (): void => listener(status);
      // If the caller has already left, the handler is yet to start.
      setImmediate(() => Promise.resolve(this.handler).then(finish, finish));
    });
  }

  override refuse(refusal: Refusal): void {
    this.context.status = refusal.status;
    this.context.body = bodyText(refusal);
    setHeaders(this, refusal);
  }
}

/** Koa removes every header before it answers an error, but the request was charged all the same. */
function keepQuotaHeaders({ res }: Context): void {
  const kept = [...QUOTA_HEADERS, EXPOSE].map((name) => name.toLowerCase());
  const remove = res.removeHeader.bind(res);
  res.removeHeader = (name) => {
    if (!kept.includes(name.toLowerCase())) remove(name);
  };
}

/** Middleware for Koa. Callbacks get the context, and the decision is `ctx.state.rateLimit`. */
export function rateLimit(input: PolicyInput<Context>): Middleware<{ rateLimit?: Decision }> {
  const policy = toPolicy(input);
  return async (context, next) => {
    const exchange = new KoaExchange(context);
    const refusal = await policy.check(context, exchange);
    if (refusal) return exchange.refuse(refusal);
    exchange.handler = next();
    try {
      await exchange.handler;
    } catch (error) {
      keepQuotaHeaders(context);
      throw error;
    }
  };
}
