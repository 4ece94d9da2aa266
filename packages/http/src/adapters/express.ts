import type { Decision } from '@rl/core';
import type { Request, RequestHandler } from 'express';
import { admit } from '../exchanges/admit';
import { ExpressExchange } from '../exchanges/express-exchange';
import { type PolicyInput, toPolicy } from '../policy/create-policy';

declare global {
  namespace Express {
    interface Request {
      /** The decision of the last policy that charged this request. */
      rateLimit?: Decision;
    }
  }
}

/** Middleware for Express 4 and 5. A callback's error goes to the app's error handler. */
export function rateLimit(input: PolicyInput<Request>): RequestHandler {
  const policy = toPolicy(input);
  return (request, response, next) => {
    void admit(policy, request, new ExpressExchange(request, response), next, next);
  };
}
