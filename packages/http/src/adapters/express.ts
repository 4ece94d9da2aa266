import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Decision } from '@rl/core';
import type { Request } from 'express';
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

// Express's own RequestHandler would stop a route from inferring the types of its parameters.
type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

/** Middleware for Express 4 and 5. A callback's error goes to the app's error handler. */
export function rateLimit(input: PolicyInput<Request>): Middleware {
  const policy = toPolicy(input);
  return (request, response, next) => {
    void admit(policy, request as Request, new ExpressExchange(request, response), next, next);
  };
}
