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

/** Koa answers an error with none but the error's own headers, and the request was charged. */
function keepHeaders({ response }: Context, error: unknown): void {
  if (!(error instanceof Error)) return;
  const ours = [...QUOTA_HEADERS, EXPOSE].filter((name) => response.get(name));
  const kept = Object.fromEntries(ours.map((name) => [name, response.get(name)]));
  Reflect.set(error, 'headers', { ...Reflect.get(error, 'headers'), ...kept });
}

/** Middleware for Koa. Callbacks get the context, and the decision is `ctx.state.rateLimit`. */
export function rateLimit(input: PolicyInput<Context>): Middleware<{ rateLimit?: Decision }> {
  const policy = toPolicy(input);
  return async (context, next) => {
    const exchange = new KoaExchange(context);
    const refusal = await policy.check(context, exchange);
    if (refusal) return exchange.refuse(refusal);
    exchange.handler = next();
    await exchange.handler.catch((error) => {
      keepHeaders(context, error);
      throw error;
    });
  };
}
