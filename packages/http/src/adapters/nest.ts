import type { IncomingMessage } from 'node:http';
import {
  type CanActivate,
  type ExecutionContext,
  HttpException,
  SetMetadata,
  UseGuards,
} from '@nestjs/common';
import { andThen, type MaybePromise } from '../callbacks';
import { ExpressExchange } from '../exchanges/express-exchange';
import { FastifyExchange } from '../exchanges/fastify-exchange';
import { setHeaders } from '../exchanges/node-exchange';
import { type PolicyInput, toPolicy } from '../policy/create-policy';
import type { Decider } from '../policy/policy';

const SKIP = 'rl.http.skip';

/**
 * A guard for NestJS on Express or Fastify. Callbacks get that platform's request.
 *
 * @example
 * app.useGlobalGuards(new RateLimitGuard({ limits, key: apiKey() }));
 */
export class RateLimitGuard<Request = IncomingMessage> implements CanActivate {
  private readonly policy: Decider<Request>;

  constructor(input: PolicyInput<Request>) {
    this.policy = toPolicy(input);
  }

  /** Admits a request, or throws the `HttpException` that refuses it. */
  canActivate(context: ExecutionContext): MaybePromise<boolean> {
    if (context.getType() !== 'http' || isSkipped(context)) return true;
    const http = context.switchToHttp();
    const request = http.getRequest();
    const response = http.getResponse();
    const exchange = request.raw
      ? new FastifyExchange(request, response)
      : new ExpressExchange(request, response);
    return andThen(this.policy.check(request, exchange), (refusal) => {
      if (!refusal) return true;
      setHeaders(exchange, refusal);
      // Nest's exception filter wraps text in JSON of its own.
      if (typeof refusal.body === 'string') {
        exchange.setResponseHeader('Content-Type', 'application/json');
      } else if (!request.raw && !response.headersSent) {
        // On Express it also replaces any other type, with a warning, unless that is in a list.
        response.setHeader('Content-Type', [response.getHeader('Content-Type')]);
      }
      throw new HttpException(refusal.body, refusal.status);
    });
  }
}

/** Limits one route, or every route of a controller, on top of any global guard. */
export function RateLimit<Request = IncomingMessage>(
  input: PolicyInput<Request>,
): MethodDecorator & ClassDecorator {
  return UseGuards(new RateLimitGuard(input));
}

/** Exempts a route or a controller from every {@link RateLimitGuard}. */
export function SkipRateLimit(): MethodDecorator & ClassDecorator {
  return SetMetadata(SKIP, true);
}

function isSkipped(context: ExecutionContext): boolean {
  const { getMetadata } = Reflect as unknown as { getMetadata(key: string, of: object): unknown };
  return Boolean(getMetadata(SKIP, context.getHandler()) ?? getMetadata(SKIP, context.getClass()));
}
